import { DEFAULT_BUDGET, type Engine, type Tagged } from '@recreo/core';
import { engine, type Action, type Options, type Shift, type Variant } from '@recreo/tetris';
import { engine as match } from '@recreo/tetris/versus';
import { figure, type Benchmark } from '../harness/benchmark';
import { measureRates } from '../harness/rates';

const PIECES = 2000;
const LARGEST: Variant = { columns: 40, rows: 60 };

/** The longest list of kicks that a table may have, none of which fits in a shaft. */
const KICKS = Array<Shift[]>(4).fill([[0, 0], ...Array<Shift>(15).fill([0, 1])]);

const repeat = <Item>(count: number, ...items: Item[]) => Array<Item[]>(count).fill(items).flat();
const moves = (...types: string[]) => types.map((type) => ({ type }) as Action);
const ticks = (count: number) => ({ type: 'tick', count }) as const;

export const worstCost: Benchmark = {
  name: 'cost',
  about: 'the seconds that the default budget of a replay buys, for the dearest games we can build',
  run() {
    const alone = (options: Omit<Options, 'seed'>, actions: Action[]) =>
      spend(engine, { seed: 1, rules: 'guideline', ...options }, actions);
    // An upright I in a shaft clears the four rows that garbage has just added under a tall stack.
    const shaft = (variant: Variant, columns: number, height: number) => ({
      variant: { ...variant, garbage: true },
      queue: 'I'.repeat(PIECES),
      board: repeat(height, `.${'#'.repeat(columns / 2 - 1)}.`.padEnd(columns, '#')),
    });
    const refill = (hole: number): Action[] =>
      repeat(PIECES, { type: 'garbage', rows: 4, hole }, ...moves('rotateCw', 'hardDrop'));
    const narrow = (variant: Variant) => ({
      variant: { ...variant, columns: 4 },
      queue: 'I'.repeat(PIECES),
    });
    const rates = measureRates(
      {
        'Clears under a tall stack': alone(shaft({}, 10, 12), refill(5)),
        'The same on 40 by 60': alone(shaft(LARGEST, 40, 50), refill(20)),
        'A clear at every drop': alone(narrow({}), repeat(PIECES, ...moves('hardDrop'))),
        'A clear at every tick': alone(narrow({ gravity: [0.01], restarts: 0 }), [ticks(PIECES)]),
        'Single ticks': alone({ level: 20, ...narrow({}) }, repeat(PIECES, ticks(1))),
        'Turns with 16 kicks': alone(
          shaft({ kicks: { I: { anticlockwise: KICKS } } }, 10, 16),
          moves('rotateCw', ...repeat(12, 'softDrop'), ...repeat(PIECES, 'rotateCcw')),
        ),
        'Single ticks of a match': spend(match, { seed: 1 }, repeat(PIECES, ticks(1))),
        'Shifts in a match': spend(
          match,
          { seed: 1 },
          repeat(
            PIECES,
            { type: 'left', player: 0 } as const,
            { type: 'right', player: 0 } as const,
          ),
        ),
      },
      0.5,
    );
    for (const [name, rate] of Object.entries(rates)) figure(name, DEFAULT_BUDGET / rate, 's');
  },
};

/** Work that plays a game as a verifier does, and returns the units that it was charged. */
function spend<O, S, A extends Tagged>(
  { initialize, step, cost, status }: Engine<O, S, A, unknown, unknown>,
  options: NoInfer<O>,
  actions: readonly NoInfer<A>[],
) {
  const start = initialize(options);
  if (status(actions.slice(0, -1).reduce(step, start)) !== 'playing') {
    throw new Error('The game ends early, so its actions would be free.');
  }
  return () => {
    let state = start;
    let units = 0;
    for (const action of actions) {
      units += cost!(state, action);
      state = step(state, action);
    }
    return units;
  };
}
