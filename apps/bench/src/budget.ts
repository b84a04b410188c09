// How long a verifier's default budget lasts, on the games that do most work for each unit of it.
import * as arkanoid from '@recreo/arkanoid';
import { DEFAULT_BUDGET, GameError, type Engine, type Tagged } from '@recreo/core';
import * as minesweeper from '@recreo/minesweeper';
import * as samegame from '@recreo/samegame';
import * as tetris from '@recreo/tetris';
import * as versus from '@recreo/tetris/versus';
import { figure, type Benchmark } from './harness/benchmark';
import { measureRates, type Work } from './harness/rates';

/** That of the largest boards. */
const SIDE = 1000;
const PIECES = 2000;

const times = <T>(length: number, make: (i: number) => T): T[] =>
  Array.from({ length }, (_, i) => make(i));
const repeat = <T>(count: number, ...items: T[]): T[] => times(count, () => items).flat();

/** Work that plays a game as a verifier does, and returns the units that it was charged. */
function spend<State, Action extends Tagged>(
  { step, cost, status }: Engine<never, State, Action, unknown, unknown>,
  start: NoInfer<State>,
  actions: readonly NoInfer<Action>[],
): Work {
  if (status(actions.slice(0, -1).reduce(step, start)) !== 'playing') {
    throw new Error('The game ends early, so its actions would be free.');
  }
  return () => {
    let state = start;
    let units = 0;
    try {
      for (const action of actions) {
        units += cost!(state, action);
        state = step(state, action);
      }
    } catch (error) {
      if (!(error instanceof GameError && error.code === 'over-budget')) throw error;
    }
    return units;
  };
}

function samegameCases(): Record<string, Work> {
  const boardOf = (tileAt: (row: number, column: number) => string) =>
    times(SIDE, (row) => times(SIDE, (column) => tileAt(row, column)).join(''));
  const checkered = (row: number, column: number) => 'AB'.charAt((row + column) % 2);
  const floor = boardOf((row, column) => (row === SIDE - 1 ? 'C' : checkered(row, column)));
  const onePair = boardOf((row, column) =>
    row === 0 && column < 2 ? 'C' : checkered(row, column),
  );
  const play = (options: samegame.Options, action: samegame.Action) =>
    spend(samegame.engine, samegame.initialize(options), [action]);
  const largest = { type: 'removeLargest' } as const;
  const corner = { type: 'remove', row: SIDE - 1, column: 0 } as const;
  return {
    'removeLargest on a deal': play({ rows: SIDE, columns: SIDE, seed: 1 }, largest),
    'removeLargest among lone tiles': play({ board: onePair }, largest),
    'The first column closes': play({ board: boardOf((_, x) => (x ? 'A' : 'B')) }, corner),
    'All fall, with the deduction': play({ board: floor, variant: { deduction: true } }, corner),
  };
}

function tetrisCases(): Record<string, Work> {
  const moves = (...types: tetris.Move['type'][]) => types.map((type) => ({ type }));
  const tick = { type: 'tick', count: 1 } as const;
  const queue = 'I'.repeat(PIECES);
  const play = (options: Omit<tetris.Options, 'seed'>, actions: tetris.Action[]) =>
    spend(tetris.engine, tetris.initialize({ seed: 1, rules: 'guideline', ...options }), actions);
  const playMatch = (...actions: versus.MatchAction[]) =>
    spend(versus.engine, versus.initialize({ seed: 1 }), repeat(PIECES, ...actions));
  // An upright I in a shaft clears the four rows that garbage has just added under a tall stack.
  const shaft = (variant: tetris.Variant, columns: number, height: number) => ({
    variant: { ...variant, garbage: true },
    queue,
    board: repeat(height, `.${'#'.repeat(columns / 2 - 1)}.`.padEnd(columns, '#')),
  });
  const refill = (hole: number) =>
    repeat<tetris.Action>(
      PIECES,
      { type: 'garbage', rows: 4, hole },
      ...moves('rotateCw', 'hardDrop'),
    );
  const narrow = (variant: tetris.Variant) => ({ variant: { ...variant, columns: 4 }, queue });
  // The longest list of kicks that a table may have, none of which fits in a shaft.
  const kicks = times(4, () => times(32, (i): tetris.Shift => [0, Math.sign(i)]));
  const block = { columns: 6, pieces: { O: repeat(6, '######') } };
  return {
    'Clears under a tall stack': play(shaft({}, 10, 12), refill(5)),
    'The same on 40 by 60': play(shaft({ columns: 40, rows: 60 }, 40, 50), refill(20)),
    'A clear at every drop': play(narrow({}), repeat(PIECES, ...moves('hardDrop'))),
    'A clear at every tick': play(narrow({ gravity: [0.01], restarts: 0 }), [
      { ...tick, count: PIECES },
    ]),
    'A piece of 36 cells at every drop': play(
      { variant: block },
      repeat(PIECES, ...moves('hardDrop')),
    ),
    'Single ticks': play({ level: 20, ...narrow({}) }, repeat(PIECES, tick)),
    'Turns with 32 kicks': play(shaft({ kicks: { I: { anticlockwise: kicks } } }, 10, 16), [
      ...moves('rotateCw'),
      ...repeat(12, ...moves('softDrop')),
      ...repeat(PIECES, ...moves('rotateCcw')),
    ]),
    'Single ticks of a match': playMatch(tick),
    'Shifts in a match': playMatch({ type: 'left', player: 0 }, { type: 'right', player: 0 }),
  };
}

function minesweeperCases(): Record<string, Work> {
  const play = (options: minesweeper.Options, moves: minesweeper.Move[]) =>
    spend(minesweeper.engine, minesweeper.initialize(options), moves);
  const square = (side: number, mines: number) => ({ rows: side, columns: side, mines, seed: 1 });
  const striped = (stripe: string) => ({
    layout: repeat(SIDE, stripe.repeat(SIDE / stripe.length)),
  });
  const reveal = (row: number, column: number) => ({ type: 'reveal', row, column }) as const;
  const stripes = times(249, (i) => reveal(0, 4 * i + 2));
  const cells = times(100_000, (i) => reveal(i % SIDE, 2 * Math.floor(i / SIDE) + 1));
  return {
    'One flood of 1,000 × 1,000': play(square(SIDE, 1), [reveal(0, 0)]),
    'Floods three cells wide': play(striped('*...'), stripes),
    'Single cells': play(striped('*.'), cells),
    'One flag, on and off': play(
      square(250, 1),
      repeat(300_000, { type: 'flag', row: 5, column: 5 }),
    ),
    'A no-guess deal that fails': play({ ...square(30, 700), noGuess: true }, [reveal(4, 4)]),
  };
}

type Look = Omit<arkanoid.Brick<string>, 'row' | 'column'>;
type Settings = Pick<arkanoid.Options, 'rules' | 'variant'>;

/** As many balls as can be, at top speed, in corridors one brick high between rows of `look`. */
function corridors(settings: Settings, look: Look): Work {
  const options = { seed: 1, ...settings };
  const { rows, columns, topSpeed, capsules } = arkanoid.rulesOf(arkanoid.initialize(options));
  const bricks = times(rows, (row) => times(columns, (column) => ({ row, column, ...look })))
    .flat()
    .filter(({ row }) => row % 2 === 0 || row > 5);
  const motion = { vx: 0.28 * topSpeed, vy: 0.96 * topSpeed, held: false, idleBounces: 0 };
  const count = settings.variant?.powerUps ? 12 : capsules ? 3 : 1;
  const balls = times(count, (i) => ({ x: 99 + 20 * i, y: 24 + 32 * (i % 3), ...motion }));
  const start = arkanoid.initialize<string>({ ...options, levels: [{ name: '', bricks }] });
  return spend(arkanoid.engineFor<string>(), { ...start, balls }, [{ type: 'tick', count: 100 }]);
}

function arkanoidCases(): Record<string, Work> {
  const settings: Record<string, Settings> = {
    classic: { rules: 'classic' },
    arcade: { rules: 'arcade' },
    '48 × 48 at speed 16': { rules: 'arcade', variant: { columns: 48, rows: 48, topSpeed: 16 } },
  };
  const looks: Look[] = [
    { color: 'silver', hits: 99 },
    { color: 'silver', hits: 99, kind: 'regenerating' },
    { color: 'red', hits: 1, kind: 'explosive' },
    { color: 'red', hits: 1, kind: 'growing' },
  ];
  const plain = Object.entries(settings).flatMap(([name, setting]) =>
    looks.map(
      (look) => [`${name}: ${look.kind ?? 'silver'} corridors`, corridors(setting, look)] as const,
    ),
  );

  // Each brick puts one of 56 power-ups in force, and drops a capsule that a joker takes.
  const lasting = { effects: { floor: true, through: true, magnet: 'helpful', balls: 1 } } as const;
  const names = times(56, (i) => `lasting${i}`);
  const powerUps = {
    ...Object.fromEntries(names.map((name) => [name, lasting])),
    any: { effects: { random: names, collect: 4 } },
  };
  const busy = {
    color: 'red',
    hits: 1,
    kind: 'explosive',
    capsule: 'lasting0',
    powerUp: 'any',
  } as const;
  const lbreakout = { rules: 'arcade', variant: arkanoid.VARIANTS.lbreakout } as const;
  const large = { columns: 48, rows: 48, powerUps };
  return {
    ...Object.fromEntries(plain),
    'lbreakout: regenerating corridors': corridors(lbreakout, looks[1]!),
    'lbreakout: explosive corridors': corridors(lbreakout, { ...looks[2]!, capsule: 'joker' }),
    '48 × 48, a power-up in each brick': corridors({ rules: 'arcade', variant: large }, busy),
  };
}

const CASES = {
  samegame: samegameCases,
  tetris: tetrisCases,
  minesweeper: minesweeperCases,
  arkanoid: arkanoidCases,
};

export const benchmarks: Benchmark[] = Object.entries(CASES).map(([name, cases]) => ({
  name,
  about: 'the seconds that the default budget of a replay buys, for the dearest games we can build',
  run() {
    const rates = measureRates(cases(), 0.5);
    for (const [label, rate] of Object.entries(rates)) figure(label, DEFAULT_BUDGET / rate, 's');
  },
}));
