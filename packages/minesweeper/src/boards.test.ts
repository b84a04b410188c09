// Other neighbourhoods, joined edges, shapes and a fixed start, from the rules to the solver.
import { readFileSync } from 'node:fs';
import { createRandom, parseReplay, verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  actions,
  deserialize,
  engine,
  formatMbf,
  formatMine,
  initialCost,
  initialize,
  maxMines,
  neighboursOf,
  serialize,
  step,
  threeBV,
  view,
} from '.';
import { chord, failure, flag, listNeighbours, reveal } from './play.fixture';
import { explain, hint, nextMoves, player, probabilities, safeCells, sample } from './solver';
import { fittingLayouts } from './solver/brute-force.fixture';

const readSample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
const withOpposites = (...offsets) =>
  offsets.flatMap(([a, b]) => [
    [a, b],
    [-a, -b],
  ]);

const FORWARD = [
  [0, 1],
  [0, 2],
  [1, -2],
  [1, -1],
  [1, 0],
  [1, 1],
  [1, 2],
  [2, -1],
  [2, 0],
  [2, 2],
];
const variants = fc.record({
  neighbours: fc.oneof(
    fc.constantFrom('square', 'cross', 'knight', 'hex'),
    fc
      .shuffledSubarray(FORWARD, { minLength: 1, maxLength: 4 })
      .map((half) => withOpposites(...half)),
  ),
  wrap: fc.boolean(),
});
const shapes = fc.uniqueArray(fc.nat(29), { maxLength: 12 }).map((gaps) =>
  Array.from({ length: 30 }, (_, i) => (gaps.includes(i) ? '-' : '.'))
    .join('')
    .match(/.{5}/g),
);

/** Options for 4 mines on 6 × 5, under random rules. */
const deals = (numRuns) =>
  fc
    .sample(fc.tuple(shapes, variants), { seed: 1, numRuns })
    .map(([shape, variant], seed) => ({ shape, variant: { ...variant }, mines: 4, seed }));

const placeOf = (cell) => ({ row: Math.floor(cell / 5), column: cell % 5 });

/** A game of `deals` with two safe cells revealed. */
function underWay(options) {
  const random = createRandom(options.seed);
  const start = initialize({ ...options, firstClick: 'safe' });
  const state = step(start, random.pick(actions(start)));
  const safe = [...state.layout.join('')].flatMap((mark, cell) => (mark === '.' ? [cell] : []));
  return step(state, { type: 'reveal', ...placeOf(random.pick(safe)) });
}

function playOut(state, choose) {
  while (state.status === 'playing') {
    const cells = choose(view(state));
    if (cells.length === 0) break;
    state = cells.reduce((next, cell) => step(next, { type: 'reveal', ...cell }), state);
  }
  return state;
}

describe('a number', () => {
  it.each([
    [{}, 2, 2, '00000 01110 01*10 01110 00000'],
    [{ neighbours: 'cross' }, 2, 2, '00000 00100 01*10 00100 00000'],
    [{ neighbours: 'knight' }, 2, 2, '01010 10001 00*00 10001 01010'],
    [{ neighbours: 'hex' }, 2, 2, '00000 01100 01*10 01100 00000'],
    [{ neighbours: 'hex' }, 1, 2, '00110 01*10 00110 00000'],
    [{ neighbours: withOpposites([0, 2], [1, 1]) }, 1, 2, '01000 10*01 00010'],
    [{ wrap: true }, 0, 0, '*1001 11001 00000 11001'],
    [{ neighbours: 'hex', wrap: true }, 3, 4, '10001 00000 10001 1001*'],
    [{ neighbours: withOpposites([0, 7]), wrap: true }, 0, 0, '*0110'],
  ])('under %j counts a mine at %i, %i from the right cells', (variant, row, column, picture) => {
    const rows = picture.split(' ');
    const start = initialize({ layout: rows.map((marks) => marks.replace(/\d/g, '.')), variant });
    const safe = actions(start).filter((cell) => rows[cell.row][cell.column] !== '*');
    expect(safe.reduce(step, start).board.join(' ')).toBe(picture.replace('*', 'F'));
    const counted = neighboursOf(view(start), { row, column });
    expect(counted.map((cell) => rows[cell.row][cell.column])).toEqual(picture.match(/1/g));
  });

  it('is chorded over the cells that it counts', () => {
    const start = initialize({ layout: ['...', '..*', '...'], variant: { neighbours: 'knight' } });
    const flagged = [reveal(0, 0), flag(1, 2)].reduce(step, start);
    expect(actions(flagged)).toContainEqual(chord(0, 0));
    expect(step(flagged, chord(0, 0)).board).toEqual(['100', '0#F', '100']);
  });
});

describe('a gap', () => {
  const start = initialize({ layout: ['..-..', '..-.*'] });

  it('stops a flood, takes no move and need not be revealed', () => {
    expect(view(step(start, reveal(0, 0))).rows).toEqual(['00-##', '00-##']);
    for (const move of [reveal, flag, chord]) expect(step(start, move(0, 2))).toBe(start);
    expect(neighboursOf(view(start), { row: 0, column: 2 })).toEqual([]);
    const won = [reveal(0, 0), reveal(0, 3), reveal(0, 4), reveal(1, 3)].reduce(step, start);
    expect([won.status, won.board]).toEqual(['won', ['00-11', '00-1F']]);
  });

  it('is kept by a loss, and by a sample of it', () => {
    const lost = step(start, reveal(1, 4));
    expect(sample(view(lost), 1)).toEqual(lost);
  });

  it('is saved as version 2, and must be one in both board and layout', () => {
    const save = serialize(start);
    expect([save.version, deserialize(save)]).toEqual([2, start]);
    for (const board of [
      ['##F##', '##-##'],
      ['#--##', '##-##'],
    ]) {
      const damaged = { ...save, state: { ...save.state, board } };
      expect(failure(() => deserialize(damaged))).toMatch(/^invalid-save.*Row 1, column . cannot/);
    }
  });
});

describe('a start', () => {
  it('is the first reveal', () => {
    const options = { difficulty: 'easy', seed: 1, noGuess: true };
    const start = { row: 3, column: 5 };
    expect(initialize({ ...options, start })).toEqual(step(initialize(options), reveal(3, 5)));
    expect(initialize({ layout: ['..*.'], start: { row: 0, column: 0 } }).board).toEqual(['01##']);
  });

  it("is charged to a replay's budget before it is dealt", () => {
    const replay = parseReplay(readSample('replay-own-board.json'));
    const huge = { rows: 1000, columns: 1000, mines: 400_000, seed: 1, noGuess: true };
    const options = { ...huge, start: { row: 0, column: 0 } };
    expect([initialCost(huge), initialCost(options)]).toEqual([0, 6_000_000]);
    const { fault } = verifyReplay(engine, { ...replay, options, actions: [] }, { budget: 1e6 });
    expect(fault.code).toBe('over-budget');
  });
});

it.each([
  [{ variant: { neighbours: 'constructor' } }, 'variant.neighbours must be one of "square"'],
  [{ variant: { neighbours: [] } }, 'variant.neighbours must be a list of 1 to 8'],
  [{ variant: { neighbours: withOpposites(...FORWARD) } }, 'a list of 1 to 8, not a list of 20'],
  [
    {
      variant: {
        neighbours: [
          [0, 1],
          [0, -1],
          [1, 2],
        ],
      },
    },
    'neighbours[2], [1,2], lacks its opposite',
  ],
  [{ variant: { neighbours: [[0, 0]] } }, 'neighbours[0], [0,0], is the cell itself'],
  [
    { variant: { neighbours: withOpposites([0, 1], [0, 1]) } },
    'neighbours[2], [0,1], is there twice',
  ],
  [{ variant: { neighbours: withOpposites([0, 17]) } }, 'neighbours[0][1] must be a whole number'],
  [{ variant: { wrap: 1 } }, 'variant.wrap must be'],
  [
    { rows: 2, variant: { wrap: true } },
    'variant.wrap needs room for distinct neighbours, not 2 × 5',
  ],
  [{ rows: 4, variant: { wrap: true, neighbours: 'knight' } }, 'room for distinct neighbours'],
  [{ variant: { wrap: true, neighbours: withOpposites([0, 5]) } }, 'room for distinct neighbours'],
  [{ variant: { wrap: true, neighbours: 'hex' } }, 'an even number of rows'],
  [{ shape: ['..', '.*'] }, 'Row 2, column 2 of the shape is "*"'],
  [{ shape: ['--'] }, 'The shape has no cell'],
  [{ shape: ['.....'] }, 'rows, with this shape, must be one of 1, not 5'],
  [{ start: { row: 5, column: 0 } }, 'start.row must be a whole number from 0 to 4'],
  [{ start: null }, 'start.row must be'],
  [
    { rows: 1, shape: ['-....'], start: { row: 0, column: 0 } },
    'start must be a safe cell, not "-"',
  ],
  [{ mines: 21, variant: { neighbours: 'cross' } }, 'from 0 to 20, not 21'],
])('refuses %j by name', (options, words) => {
  const message = failure(() => initialize({ rows: 5, columns: 5, mines: 1, seed: 1, ...options }));
  expect(message).toMatch(/^invalid-options/);
  expect(message).toContain(words);
});

it('has room for all mines but those that the best placed opening spares', () => {
  const room = (rows, columns, more) => maxMines(rows, columns, 'opening', more);
  expect(room(5, 5, { variant: { neighbours: 'hex' } })).toBe(18);
  expect(room(3, 3, { variant: { neighbours: 'knight' } })).toBe(6);
  expect(room(3, 3, { shape: ['...', '.-.', '...'] })).toBe(3);
  expect([room(2000, 2), room(0, 0)]).toEqual([3994, -1]);
});

it.each([
  [['*..', '...', '...'], { wrap: true }, 8],
  [['*..', '...', '...'], { neighbours: 'knight' }, 2],
  [['.*.', '...'], { neighbours: 'cross' }, 2],
  [['..-..-.*'], undefined, 3],
])('gives %j under %j a 3BV of %i', (layout, variant, clicks) => {
  expect(threeBV(layout, variant)).toBe(clicks);
});

it('takes the index that `map` passes for no variant', () => {
  expect([['*..'], ['.*.']].map(threeBV)).toEqual([1, 2]);
});

it('is refused by the files that cannot hold it', () => {
  const position = { rows: ['###', '###', '###'], mines: 1 };
  const errors = [
    () => formatMbf(['*-.']),
    () => formatMine({ rows: ['#-#'], mines: 1 }),
    () => formatMine({ ...position, variant: { wrap: true } }),
    () => formatMine({ ...position, variant: { neighbours: 'hex' } }),
  ];
  for (const write of errors) expect(failure(write)).toMatch(/^unsupported: .* cannot hold/);
});

it('opens its samples', () => {
  const save = JSON.parse(readSample('save-2-own-board.json'));
  expect(deserialize(save)).toMatchObject({ gaps: 8, variant: { neighbours: 'hex', wrap: true } });
  expect(serialize(deserialize(save))).toEqual(save);
  const verdict = verifyReplay(engine, parseReplay(readSample('replay-own-board.json')));
  expect(verdict).toMatchObject({ valid: true, status: 'won', result: { score: 38 } });
});

describe('under random rules', () => {
  it('the contract holds', () => {
    for (const { seed, ...options } of deals(12)) {
      const start = seed % 2 ? { start: placeOf(options.shape.join('').indexOf('.')) } : {};
      const deal = (seed) => structuredClone({ ...options, ...start, seed, firstClick: 'safe' });
      checkEngine(engine, { options: deal, isolation: true, games: 3 });
    }
  });

  it('numbers, floods and 3BV agree with a plain list of neighbours', () => {
    for (const options of deals(100)) {
      const { layout, board, variant } = underWay(options);
      const around = listNeighbours(layout, variant);
      const laid = layout.join('');
      const shown = board.join('');
      const counts = around.map((cells) => cells.filter((cell) => laid[cell] === '*').length);
      for (const { 0: digit, index } of shown.matchAll(/\d/g)) {
        expect(Number(digit)).toBe(counts[index]);
        if (digit === '0') expect(around[index].map((cell) => shown[cell])).not.toContain('#');
      }
      const safe = [...laid.matchAll(/\./g)].map(({ index }) => index);
      let state = initialize({ layout, variant });
      const clicks = safe
        .sort((a, b) => counts[a] - counts[b])
        .filter((cell) => state !== (state = step(state, { type: 'reveal', ...placeOf(cell) })));
      expect([state.status, threeBV(layout, variant)]).toEqual(['won', clicks.length]);
    }
  });

  it('chances, reasons, hints and samples agree with a list of every layout', () => {
    for (const options of deals(50)) {
      const seen = view(underWay(options));
      if (seen.status !== 'playing') continue;
      const layouts = fittingLayouts(seen);
      const shareOf = (cell) =>
        layouts.filter((mines) => mines.includes(cell)).length / layouts.length;
      probabilities(seen)
        .flat()
        .forEach((chance, cell) => {
          expect(chance).toBeCloseTo(shareOf(cell), 9);
          const isCertain = seen.rows.join('')[cell] === '#' && shareOf(cell) % 1 === 0;
          expect(explain(seen, placeOf(cell))?.mine).toBe(isCertain ? chance === 1 : undefined);
        });
      const { cell, risk } = hint(seen);
      expect(seen.rows[cell.row][cell.column]).toBe('#');
      expect(risk).toBeCloseTo(shareOf(cell.row * 5 + cell.column), 9);
      expect(view(sample(seen, 1))).toEqual(seen);
    }
  });

  it('the bot ends every game', () => {
    for (const options of deals(40)) {
      const bot = player({ seed: 1 });
      let state = initialize({ ...options, firstClick: options.seed % 2 ? 'safe' : 'opening' });
      for (let turn = 0; turn < 30 && state.status === 'playing'; turn++) {
        state = bot(view(state), []).reduce(step, state);
      }
      expect(state.status).not.toBe('playing');
    }
  });

  it('a no-guess deal needs no guess, or is refused', () => {
    const ends = deals(100).map((options) => {
      const start = initialize({ ...options, noGuess: true });
      const first = { type: 'reveal', ...nextMoves(view(start))[0] };
      const fault = failure(() => step(start, first));
      return fault === 'no error'
        ? playOut(step(start, first), safeCells).status
        : fault.split(':')[0];
    });
    expect(new Set(ends)).toEqual(new Set(['won', 'over-budget']));
    expect(ends.filter((end) => end === 'won').length).toBeGreaterThan(60);
  });
});

describe('a no-guess deal with islands', () => {
  const shape = Array(6).fill('......-..');
  const deal = (mines, column) =>
    initialize({ shape, mines, seed: 1, noGuess: true, start: { row: 0, column } });

  it.each([
    [6, '..'],
    [16, '**'],
  ])('of %i mines leaves them to the counter, as %j', (mines, island) => {
    const state = deal(mines, 0);
    expect(state.layout.map((marks) => marks.slice(7))).toEqual(Array(6).fill(island));
    expect(playOut(state, safeCells).status).toBe('won');
  });

  it('is refused if the mines do not fit where the start leads', () => {
    expect(failure(() => deal(16, 8))).toMatch(/^over-budget: No board.* start elsewhere/);
  });
});

it('starts the bot on a cell that has neighbours', () => {
  const rows = ['#-----', '--####', '--####', '--####'];
  expect(nextMoves({ rows, mines: 2 })).toEqual([{ row: 2, column: 3 }]);
  expect(nextMoves({ rows, mines: 2 }, { firstClick: 'safe' })).toEqual([{ row: 1, column: 2 }]);
});
