// The long run of the fuzz tests: `node scripts/fuzz.js [cases for each reader] [seed]`.
import { startVitest } from 'vitest/node';

const [cases = '6000', seed = String(Date.now())] = process.argv.slice(2);
console.log(`Fuzzing with the seed ${seed}.`);
Object.assign(process.env, { FUZZ_CASES: cases, FUZZ_SEED: seed });
const vitest = await startVitest('test', ['fuzz'], { watch: false, disableConsoleIntercept: true });
await vitest.close();
