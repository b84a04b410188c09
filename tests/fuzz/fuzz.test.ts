// A damaged file gives a value that can be used, or a GameError, and nothing else. This is the
// short run; `node scripts/fuzz.js` makes a long one from a fresh seed, and reports its costs.
import { createRandom, GameError } from '@recreo/core';
import { expect, it } from 'vitest';
import { TARGETS } from './targets';

const { FUZZ_CASES = 250, FUZZ_SEED = 'short' } = process.env;
const long = FUZZ_SEED !== 'short';

it.each(TARGETS)(
  '$name',
  { ...(long && { timeout: 0 }) },
  ({ name, samples, mutate, read, use }) => {
    const outcomes = { read: 0, refused: 0 };
    let slowest = 0;
    for (let i = 0; i < Number(FUZZ_CASES); i++) {
      const random = createRandom(`${FUZZ_SEED} ${name} ${i}`);
      const input = mutate(random.pick(samples), random);
      const started = performance.now();
      try {
        const value = read(input);
        outcomes.read++;
        use(value, random);
      } catch (cause) {
        if (!(cause instanceof GameError)) {
          const shown = JSON.stringify(input.toString('latin1').slice(0, 3000));
          throw new Error(`Case ${i} of seed ${FUZZ_SEED}: ${cause.stack}\nThe input: ${shown}`, {
            cause,
          });
        }
        outcomes.refused++;
      }
      slowest = Math.max(slowest, performance.now() - started);
    }
    // Damage that never got past a header, or never did harm, would show nothing.
    expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(0);

    if (!long) return;
    const peak = Math.round(process.resourceUsage().maxRSS / 1024);
    console.log(
      `${name}: ${FUZZ_CASES} cases, ${outcomes.read} read, slowest ${Math.round(slowest)} ms, peak ${peak} MB`,
    );
  },
);
