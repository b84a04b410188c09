import fc from 'fast-check';

// A fixed seed makes a failing property fail everywhere. Set FC_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1985) });
