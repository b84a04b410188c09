import { readFileSync } from 'node:fs';
import { parseReplay, verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyDeal, anyVariant, gameError, remove } from './boards.fixture';
import {
  actions,
  deserialize,
  engine,
  formatHistory,
  formulaOf,
  getBlock,
  initialize,
  isHistory,
  parseHistory,
  points,
  PRESETS,
  removeBlock,
  rulesOf,
  serialize,
  step,
  transition,
  VARIANTS,
  view,
} from './index';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));
const LARGEST = { type: 'removeLargest' };

it.each([
  ['AAAAA', {}, 9 + 1000],
  ['AAAAA', VARIANTS.tatham1, 16],
  ['AAAAA', VARIANTS.tatham2, 9],
  ['AAAAA', VARIANTS.jawbreaker, 20],
  ['AAB', { offsets: [0, 0] }, 4],
  ['AA', { bonus: 50, deduction: true }, 50],
  // Four Bs and three Cs are left, and two Ds cost nothing.
  ['BCBCBDCBDAA', VARIANTS.papers, -4 - 1],
  ['BCBCBCBBAAA', VARIANTS.papers, 1],
])('scores %s under %j', (row, variant, score) => {
  expect(step(initialize({ board: [row], variant }), LARGEST).score).toBe(score);
});

it('tells of the deduction, and takes it once', () => {
  const start = initialize({ board: ['BCBCBCBAAA'], variant: VARIANTS.papers });
  const { state, events } = transition(start, LARGEST);
  expect(events).toMatchObject([{ points: 1 - 5 }, { type: 'gameOver', deduction: 5 }]);
  expect(deserialize(serialize(step(state, LARGEST))).score).toBe(-4);
});

it('deals the same boards, and has points, removeBlock and histories agree with step', () => {
  const agrees = (options, variant) => {
    const start = initialize({ ...options, variant });
    expect(start.board).toEqual(initialize(options).board);
    const played = [];
    let state = start;
    while (!state.finished) {
      played.push(actions(state)[0]);
      const block = getBlock(state.board, played.at(-1));
      const next = step(state, played.at(-1));
      expect(points(block, state.board, variant)).toBe(next.score - state.score);
      expect(removeBlock(block, state)).toEqual(next);
      state = next;
    }
    const history = { start, actions: played };
    expect(parseHistory(formatHistory(history))).toEqual(history);
  };
  fc.assert(fc.property(anyDeal, anyVariant, agrees), { numRuns: 40 });
});

it('keeps the contract under any variant', () => {
  for (const variant of fc.sample(anyVariant, { numRuns: 8, seed: 1 })) {
    const options = (seed) => ({ rows: 4, columns: 6, seed, variant });
    expect(() => checkEngine(engine, { options, isolation: true })).not.toThrow();
  }
});

it('gives the whole rules of a state or a view', () => {
  const state = initialize({ board: ['AA'], variant: { bonus: 5 } });
  expect(rulesOf(view(state))).toEqual({ offsets: [2, 2], bonus: 5, deduction: false });
  expect(rulesOf(initialize({ board: ['AA'] }))).toBe(PRESETS.classic);
});

it('writes the formula of a block', () => {
  const formulas = [
    [2, 2],
    [1, 0],
    [0, 0],
    [1, 2],
  ].map((offsets) => formulaOf({ offsets }));
  expect(formulas).toEqual(['(n − 2)²', 'n(n − 1)', 'n²', '(n − 1)(n − 2)']);
});

it('leaves no trace in a game that has none', () => {
  const state = step(initialize({ board: ['AAB'], variant: undefined }), LARGEST);
  expect([state, view(state)].filter((value) => 'variant' in value)).toEqual([]);
  expect(serialize(state).version).toBe(1);
});

it.each([
  [{ variant: { bonsu: 1 } }, 'bonsu'],
  [{ variant: { offsets: [3, 2] } }, 'variant.offsets[0]'],
  [{ variant: { offsets: [1] } }, 'variant.offsets'],
  [{ variant: { bonus: -1 } }, 'variant.bonus'],
  [{ variant: { deduction: 'yes' } }, 'variant.deduction'],
  [{ variant: null }, 'variant'],
  [{ score: -1 }, 'score'],
])('refuses %j by name', (options, name) => {
  expect(() => initialize({ board: ['AA'], ...options })).toThrow(
    gameError('invalid-options', name),
  );
});

it('opens a save, a history and a replay that have one', () => {
  const variant = { offsets: [0, 1], deduction: true };
  const start = initialize({ board: ['BCBCBCBAA'], variant });
  const end = { board: ['BCBCBCB..'], score: -3, finished: true, variant };
  expect(deserialize(JSON.parse(sample('save-2.json')))).toEqual(end);
  expect(serialize(end)).toEqual(JSON.parse(sample('save-2.json')));
  expect(parseHistory(sample('history-2.txt'))).toEqual({ start, actions: [remove(0, 7)] });
  expect(verifyReplay(engine, parseReplay(sample('replay-variant-scoring.json'))).valid).toBe(true);
});

it('reads a history under a caption, but not one that changes its variant', () => {
  const text = `My best game\n# so far\n${sample('history-2.txt')}`;
  expect([isHistory(text), isHistory(sample('state-2.txt'))]).toEqual([true, false]);
  expect(parseHistory(text).actions).toHaveLength(1);
  expect(() => parseHistory(text.replace('Score: -3', 'Variant: {}'))).toThrow('under "Start"');
});
