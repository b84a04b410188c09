import { readFileSync } from 'node:fs';
import { parseReplay, verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  actions,
  cost,
  deserialize,
  engine,
  formatMine,
  initialize,
  PRESETS,
  result,
  rulesOf,
  serialize,
  step,
  toText,
  transition,
  VARIANTS,
  view,
} from '.';
import { chord, failure, flag, reveal } from './play.fixture';
import { probabilities, sample } from './solver';

const tick = (count?) => ({ type: 'tick', count });
const question = (row, column) => [flag(row, column), flag(row, column)];
const playing =
  (variant) =>
  (layout, ...moves) =>
    moves.flat().reduce(step, initialize({ layout, variant }));
const readSample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');

describe('a variant', () => {
  it('leaves no trace in a game without one', () => {
    const state = initialize({ difficulty: 'easy', seed: 1 });
    expect(JSON.stringify([state, view(state), result(state)])).not.toMatch(/variant|ticks/);
    expect([serialize(state).version, rulesOf(state)]).toEqual([1, PRESETS.classic]);
  });

  it('changes the rules that it names, and not the deal', () => {
    const deal = (variant) =>
      step(initialize({ difficulty: 'easy', seed: 1, variant }), reveal(4, 4));
    expect(rulesOf(view(deal(VARIANTS.timed)))).toEqual({ ...PRESETS.classic, clock: true });
    expect(deal(VARIANTS.windows).layout).toEqual(deal(undefined).layout);
  });

  it.each([
    [{ clok: true }, /^invalid-options: .*"clok"/],
    [{ clock: 1 }, /^invalid-options: variant\.clock/],
    [null, /^invalid-options: variant must be an object/],
  ])('is refused as %j', (variant, error) => {
    expect(failure(() => initialize({ layout: ['.*'], variant }))).toMatch(error);
  });

  it('keeps the contract, whatever its fields', () => {
    const variants = fc.record(
      { clock: fc.boolean(), questionMarks: fc.boolean() },
      { requiredKeys: [] },
    );
    for (const variant of fc.sample(variants, { seed: 1, numRuns: 8 })) {
      const options = (seed) => ({ rows: 4, columns: 5, mines: 3, seed, variant: { ...variant } });
      // `actions` lists neither flags nor ticks, and the laws should hold for those too.
      const extras = [
        flag(0, 0),
        flag(3, 4),
        ...(variant.clock ? [{ type: 'tick', count: 7 }] : []),
      ];
      const withExtras = (state) => [
        ...actions(state),
        ...structuredClone(extras).filter((action) => step(state, action) !== state),
      ];
      const timed = variant.clock && { ticksPerSecond: 60 };
      checkEngine({ ...engine, ...timed, actions: withExtras }, { options, isolation: true });
    }
  });

  it('opens its samples', () => {
    const save = JSON.parse(readSample('save-2.json'));
    expect(deserialize(save)).toMatchObject({ ticks: 150, flags: 1, variant: VARIANTS.windows });
    expect(serialize(deserialize(save))).toEqual(save);
    const verdict = verifyReplay(engine, parseReplay(readSample('replay-variant-windows.json')));
    expect(verdict).toMatchObject({
      valid: true,
      status: 'won',
      result: { score: 71, ticks: 510 },
    });
  });

  it.each([
    [{ variant: { clock: true } }, /no such mark/],
    [{ variant: { questionMarks: true } }, /Only a game with a clock/],
    [{ variant: { clock: 'yes' } }, /variant\.clock/],
    [{ ticks: -1 }, /ticks must be/],
    [{ ticks: undefined }, /ticks must be/],
    [{ board: ['?##'] }, /ticks must be a whole number from 0 to 0/],
  ])('refuses a save changed to %j', (change, error) => {
    const save = serialize(
      playing(VARIANTS.windows)(['.*.'], question(0, 0), reveal(0, 2), tick(5)),
    );
    const message = failure(() => deserialize({ ...save, state: { ...save.state, ...change } }));
    expect(message).toMatch(new RegExp(`^invalid-save.*${error.source}`));
  });

  it('is kept by a sampled state', () => {
    for (const moves of [[], [reveal(0, 0), tick(9)]]) {
      const start = initialize({
        rows: 6,
        columns: 6,
        mines: 12,
        seed: 1,
        variant: VARIANTS.windows,
      });
      const seen = view([...question(5, 5), ...moves].reduce(step, start));
      expect(view(sample(seen, 2))).toEqual(seen);
    }
  });
});

describe('the clock', () => {
  const play = playing({ clock: true });

  it('runs from the first reveal to the end', () => {
    const waiting = play(['.*.'], flag(0, 1));
    expect(step(waiting, tick(50))).toBe(waiting);
    const won = play(['.*.'], reveal(0, 0), tick(89), tick(), reveal(0, 2));
    expect(step(won, tick(7))).toBe(won);
    expect([result(won), view(won).ticks]).toEqual([{ score: 2, ticks: 90 }, 90]);
  });

  it('takes any length of time at the cost of one move, and stays a whole number', () => {
    const state = play(['.*.'], reveal(0, 0));
    const ages = tick(Number.MAX_SAFE_INTEGER);
    expect(cost(state, ages)).toBe(1);
    expect([ages, ages].reduce(step, state).ticks).toBe(Number.MAX_SAFE_INTEGER);
    expect(step(state, tick(0))).toBe(state);
  });

  it('refuses a malformed tick, and any tick where there is no clock', () => {
    expect(failure(() => play(['.*'], tick(-1)))).toMatch(/^invalid-action: count/);
    expect(failure(() => play(['.*'], { type: 'tock' }))).toMatch(/chord, tick, not "tock"/);
    expect(failure(() => playing({})(['.*'], tick()))).toMatch(
      /^invalid-action.*chord, not "tick"/,
    );
  });
});

describe('a question mark', () => {
  const play = playing({ questionMarks: true });

  it('comes between a flag and a bare cell', () => {
    let state = play(['*.']);
    const seen = [1, 2, 3].map(() => {
      const next = transition(state, flag(0, 0));
      state = next.state;
      return [toText(state), state.flags, next.events.map(({ type, on }) => `${type} ${on}`)];
    });
    expect(seen).toEqual([
      ['F#', 1, ['flagged true']],
      ['?#', 0, ['flagged false', 'questioned true']],
      ['##', 0, ['questioned false']],
    ]);
  });

  it.each([
    ['is skipped by `on: false`', ['*.'], [flag(0, 0), { ...flag(0, 0), on: false }], '##'],
    ['gives way to `on: true`', ['*.'], [question(0, 0), { ...flag(0, 0), on: true }], 'F#'],
    ['blocks no reveal', ['.*.'], [question(0, 0), reveal(0, 0)], '1##'],
    ['blocks no flood', ['....*.'], [question(0, 2), reveal(0, 0)], '0001##'],
    [
      'blocks no chord',
      ['*..*.'],
      [reveal(0, 1), flag(0, 0), question(0, 2), chord(0, 1)],
      'F11##',
    ],
    ['is no flag to a chord', ['*..*.'], [reveal(0, 1), question(0, 0), chord(0, 1)], '?1###'],
    ['is flagged by a win', ['*.'], [question(0, 0), reveal(0, 1)], 'F1'],
    ['hides no mine after a loss', ['*.*'], [question(0, 0), question(0, 1), reveal(0, 2)], '*?X'],
  ])('%s', (_, layout, moves, text) => {
    const state = play(layout, ...moves);
    expect(toText(state)).toBe(text);
    expect(deserialize(serialize(state))).toEqual(state);
  });

  it('is a hidden cell to `actions`, the solver and a .mine file', () => {
    const state = play(['*...'], reveal(0, 1), question(0, 0));
    expect(actions(state)).toContainEqual(reveal(0, 0));
    expect(probabilities(view(state))).toEqual([[0.5, 0, 0.5, 0]]);
    expect(formatMine(view(state))).toBe('4x1x1\nH1HH\n');
  });
});
