import fc from 'fast-check';
import { randomVariant } from './variant.fixture';

const integer = (min, max) => fc.integer({ min, max });
const list = (item, minLength, maxLength = minLength) => fc.array(item, { minLength, maxLength });

/** A square of any cells, joined or not, or a list of such squares as its turns. */
const drawing = integer(1, 6).chain((size) =>
  integer(1, Math.min(size * size, 8)).chain((count) => {
    const cells = [...Array(size * size).keys()];
    const square = fc.subarray(cells, { minLength: count, maxLength: count }).map((filled) =>
      cells
        .map((cell) => (filled.includes(cell) ? '#' : '.'))
        .join('')
        .match(RegExp(`.{${size}}`, 'g')),
    );
    return fc.oneof(square, square, list(square, 1), list(square, 2), list(square, 4));
  }),
);

const shifts = list(list(integer(-4, 4), 2), 0, 31).map((rest) => [[0, 0], ...rest]);
const turns = fc.record({ clockwise: list(shifts, 4), half: list(shifts, 4) });

/** The options of a game with pieces, kicks, goals and delays of its own, over any other variant. */
export const ownOptions = fc
  .dictionary(fc.constantFrom(...'IOTXbz'), drawing, { minKeys: 1 })
  .chain((pieces) => {
    const letter = fc.constantFrom(...Object.keys(pieces));
    const own = fc.record(
      {
        columns: integer(6, 9),
        rows: integer(6, 14),
        kicks: fc.dictionary(letter, turns),
        finiteQueue: fc.boolean(),
        entryDelay: integer(0, 12),
        clearDelay: integer(0, 40),
        goal: fc.record({ pieces: integer(1, 20), perfectClears: integer(1, 2) }),
      },
      { requiredKeys: ['columns', 'rows'] },
    );
    const queue = fc.string({ unit: letter, minLength: 1 });
    return fc.record({ seed: fc.nat(), own, queue }).map(({ seed, own, queue }) => ({
      seed,
      rules: seed % 2 ? 'classic' : 'guideline',
      variant: { ...randomVariant(seed), pieces, ...own },
      queue,
    }));
  });
