import { readFileSync } from 'node:fs';
import { verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pieceCells, PIECES } from '../index';
import { playResearchGame } from '../solver';
import {
  actions,
  createPlayer,
  deserialize,
  engine,
  features,
  initialize,
  player,
  status,
  step,
  toText,
  transition,
  view,
  WEIGHTS,
} from '.';
import { toRows } from './drops';

const drop = (rotation, column) => ({ type: 'drop', rotation, column });
const position = (piece, picture) => ({ ...initialize({ seed: 1 }), piece, rows: toRows(picture) });
const EMPTY = '..........';

function playOut(bot, state, maxPieces) {
  const choose = bot({ seed: 0 });
  while (status(state) === 'playing' && state.pieces < maxPieces) {
    state = step(state, choose(view(state), actions(state)));
  }
  return state;
}

it('keeps the contract', () => {
  checkEngine(engine, { options: (seed) => ({ seed, height: 6 }), isolation: true });
});

it('turns each piece as the main game does', () => {
  for (const piece of PIECES) {
    const start = position(piece, Array(4).fill(EMPTY));
    for (const { rotation } of actions(start).filter(({ column }) => column === 0)) {
      const cells = pieceCells(piece, rotation);
      const left = Math.min(...cells.map(({ column }) => column));
      const expected = [0, 0, 0, 0];
      for (const { row, column } of cells) expected[cells[3].row - row] |= 1 << (column - left + 2);
      expect(step(start, drop(rotation, 2)).rows).toEqual(expected);
    }
  }
});

it('clears rows, and refuses a drop that sticks out before they clear', () => {
  const start = position('I', [EMPTY, EMPTY, '.#########', '#########.']);
  expect(step(start, drop(1, 0))).toBe(start);
  expect(transition(start, drop(2, 0)).events).toEqual([]);
  expect(() => features(view(start), drop(1, 0))).toThrow('cannot be dropped');

  const open = position('O', [EMPTY, EMPTY, '..####.###', '..########']);
  const { state, events } = transition(open, drop(0, 0));
  expect(events).toEqual([{ type: 'dropped', lines: 1 }]);
  expect(toText(state)).toMatch(/\n######\.###\nPiece . {2}Lines 1$/);
  expect(features(view(open), drop(0, 0))).toMatchObject({ erodedCells: 2, landingHeight: 0.5 });
});

it('lists exactly the drops that it accepts', () => {
  const rows = fc.array(
    fc.tuple(fc.nat(1022), fc.nat(1023), fc.nat(1023)).map(([a, b, c]) => a & b & c),
    { minLength: 4, maxLength: 6 },
  );
  const all = Array.from({ length: 40 }, (_, i) => drop(Math.floor(i / 10), i % 10));
  fc.assert(
    fc.property(rows, fc.constantFrom(...PIECES), (rows, piece) => {
      const state = { ...position(piece, []), rows };
      expect(actions(state)).toEqual(all.filter((action) => step(state, action) !== state));
    }),
  );
});

it.each(['dt10', 'dellacherie'])('plays with %s the games of playResearchGame', (name) => {
  for (const seed of [1, 2, 3]) {
    const { lines, pieces } = playOut(
      createPlayer(WEIGHTS[name]),
      initialize({ seed, height: 7 }),
      1e4,
    );
    expect({ lines, pieces }).toEqual(
      playResearchGame({ seed, height: 7, weights: WEIGHTS[name] }),
    );
  }
});

it('has a player that goes on in the same way from the middle of a game', () => {
  const start = initialize({ seed: 5 });
  expect(playOut(player, playOut(player, start, 7), 20)).toEqual(playOut(player, start, 20));
  expect(player({ seed: 0 })(view(start), [])).toEqual([]);
});

it('opens the samples of version 1', () => {
  const sample = (name) =>
    JSON.parse(
      readFileSync(new URL(`../../samples/${name}-research-1.json`, import.meta.url), 'utf8'),
    );
  const verdict = verifyReplay(engine, sample('replay'));
  expect(verdict).toMatchObject({ valid: true, state: deserialize(sample('save')) });
});

it.each([
  ['landingHeight', -1, -12.63, -2.18],
  ['erodedCells', 1, 6.6, 2.42],
  ['rowTransitions', -1, -9.22, -2.17],
  ['columnTransitions', -1, -19.77, -3.31],
  ['holes', -4, -13.08, 0.95],
  ['wells', -1, -10.49, undefined],
  ['wellRuns', undefined, undefined, -2.22],
  ['holeDepth', undefined, -1.61, -0.81],
  ['rowsWithHoles', undefined, -24.04, -9.65],
  ['diversity', undefined, undefined, 1.27],
])(
  'weighs %s as Dellacherie, BCTS and DT-10 were published: %d, %d, %d',
  (feature, ...published) => {
    expect(['dellacherie', 'bcts', 'dt10'].map((name) => WEIGHTS[name][feature])).toEqual(
      published,
    );
  },
);
