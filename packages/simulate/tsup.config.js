import libraryConfig from '../../scripts/tsup.library.js';

// The workers' file is an entry that nothing imports. `shims` lets the CommonJS build find it too.
export default async function config(flags) {
  const library = await libraryConfig(flags);
  return {
    ...library,
    entry: { ...library.entry, 'simulate.worker': 'src/simulate.worker.ts' },
    dts: library.dts && { ...library.dts, entry: library.entry },
    shims: true,
  };
}
