import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { counter, play, ROLL, thrown, tick } from './counter.fixture';
import { formatReplay, parseReplay, toReplay } from './replay';
import { dispatch, undo } from './session';
import { fromReplay, verifyReplay } from './verify';

const session = play(tick(), tick(2), ROLL, ROLL, tick(), ROLL);
const replay = toReplay(session);
const faultOf = (change, demands, engine = counter) =>
  verifyReplay(engine, { ...replay, ...change }, demands).fault;

describe('a replay', () => {
  it('merges ticks and leaves out undone moves', () => {
    expect(toReplay(undo(session)).actions).toEqual([tick(3), ROLL, ROLL, tick()]);
  });

  it('goes to text and back to its session', () => {
    const opened = fromReplay(counter, parseReplay(formatReplay(replay)));
    expect(opened.state).toEqual(session.state);
    expect(undo(opened).state).toEqual(undo(session).state);
    expect(opened.events).toEqual([]);
  });

  it('of version 1 opens', () => {
    const sample = parseReplay(readFileSync(new URL('../samples/replay-1.json', import.meta.url)));
    expect(verifyReplay(counter, sample)).toMatchObject({ valid: true, result: { ticks: 4 } });
  });

  it('that was cut short is refused with its line', () => {
    const error = thrown(() => parseReplay(formatReplay(replay).split('"game"')[0]));
    expect(error).toMatchObject({ code: 'invalid-replay', line: 3 });
  });
});

describe('verifyReplay', () => {
  it('gives the true outcome, whatever the order of keys', () => {
    const reversed = Object.fromEntries(Object.entries(replay).reverse());
    const { score } = session.state;
    expect(verifyReplay(counter, { ...reversed, result: { ticks: 4, score } })).toEqual({
      valid: true,
      status: 'playing',
      result: { score, ticks: 4 },
      state: session.state,
    });
  });

  it.each([
    ['false-claim', { result: { ...replay.result, score: 99 } }],
    ['false-claim', { result: { score: replay.result.score } }],
    ['false-claim', { status: 'won' }],
    ['wrong-game', { game: 'chess' }],
    ['wrong-rules', { rulesVersion: 2 }],
    ['unsupported', { version: 2 }],
    ['invalid-replay', { format: 'other' }],
    ['invalid-replay', { actions: [null] }],
    ['invalid-options', { options: {} }],
    ['invalid-action', { actions: [{ type: 'cheat' }] }],
    ['invalid-action', { actions: [tick(-1)] }],
    ['invalid-action', { actions: [tick({})] }],
    ['over-budget', { actions: [tick(1e15)] }],
    ['over-budget', { actions: [tick('1000000000000')] }],
  ])('finds %s in %j', (code, change) => {
    expect(faultOf(change).code).toBe(code);
  });

  it('names the action at fault', () => {
    expect(faultOf({ actions: [ROLL, { type: 'cheat' }] })).toMatchObject({
      index: 1,
      message: expect.stringMatching(/^Action 2: .*"cheat"/),
    });
  });

  it('tells the truth beside a false claim', () => {
    expect(verifyReplay(counter, { ...replay, status: 'won' })).toMatchObject({
      valid: false,
      status: 'playing',
      result: replay.result,
    });
  });

  it('checks the budget before the work', () => {
    expect(faultOf({}, { budget: 7 })).toBeUndefined();
    expect(faultOf({}, { budget: 6 }).code).toBe('over-budget');
    const costly = { ...counter, cost: () => 1e9, step: () => expect.unreachable() };
    expect(faultOf({}, {}, costly)).toMatchObject({ code: 'over-budget', index: 0 });
  });

  it('can insist on the options that were handed out', () => {
    expect(faultOf({}, { options: { seed: 1 } })).toBeUndefined();
    expect(
      faultOf({ options: { seed: 1, note: 'x' } }, { options: { seed: 1 } }).message,
    ).toContain('"note"');
    expect(faultOf({ options: null }, { options: { seed: 1 } }).code).toBe('wrong-options');
  });

  it('can cap the actions between two ticks, and an empty tick does not reset the count', () => {
    expect(faultOf({}, { maxActionsPerTick: 2 })).toBeUndefined();
    expect(faultOf({}, { maxActionsPerTick: 1 })).toMatchObject({
      code: 'too-many-actions',
      index: 2,
    });
    expect(faultOf({ actions: [ROLL, tick(0), ROLL] }, { maxActionsPerTick: 2 }).code).toBe(
      'too-many-actions',
    );
  });

  it('gives a verdict for any data', () => {
    const key = fc.constantFrom(...Object.keys(replay));
    fc.assert(
      fc.property(fc.anything(), key, (value, name) => {
        expect(verifyReplay(counter, value).valid).toBe(false);
        expect(verifyReplay(counter, { ...replay, [name]: value })).toHaveProperty('valid');
      }),
    );
  });

  it("does not hide the caller's mistake or the engine's bug", () => {
    expect(thrown(() => faultOf({}, { budget: NaN })).code).toBe('invalid-options');
    expect(() => faultOf({}, {}, { ...counter, step: (state) => state.no.such })).toThrow(
      TypeError,
    );
  });
});

it.each([
  ['invalid-replay', { status: 'won' }],
  ['unsupported', { rulesVersion: 9 }],
  ['unsupported', { version: 9 }],
  ['over-budget', { actions: [tick(1e12)] }],
])('fromReplay throws %s for %j', (code, change) => {
  expect(thrown(() => fromReplay(counter, { ...replay, ...change })).code).toBe(code);
});

describe('a replay of earlier rules', () => {
  // Version 2 adds a point to each roll, unless the options say otherwise.
  const corrected = {
    ...counter,
    rulesVersion: 2,
    initialize: ({ extra = 1, ...options }) => ({ ...counter.initialize(options), extra }),
    transition(state, action) {
      const { state: next, events } = counter.transition(state, action);
      return { state: { ...next, score: next.score + events.length * state.extra }, events };
    },
    step: (state, action) => corrected.transition(state, action).state,
    upgrade: (options) => ({ ...options, extra: 0 }),
  };
  const pinned = { options: { seed: 1 } };

  it('verifies as it was played, against the options that were handed out', () => {
    expect(faultOf({}, pinned, corrected)).toBeUndefined();
    expect(faultOf({ rulesVersion: 2 }, pinned, corrected).code).toBe('false-claim');
    expect(faultOf({}, { options: { seed: 2 } }, corrected).code).toBe('wrong-options');
  });

  it('goes on under those rules, and is stored as a replay of them', () => {
    const opened = fromReplay(corrected, replay);
    expect(toReplay(opened)).toEqual(replay);
    expect(toReplay(dispatch(undo(opened), tick()))).toEqual(
      toReplay(dispatch(undo(session), tick())),
    );
    expect(toReplay(dispatch(opened, ROLL))).toEqual(toReplay(dispatch(session, ROLL)));
  });

  it('is refused by an engine that cannot upgrade it', () => {
    expect(faultOf({}, {}, { ...corrected, upgrade: undefined }).code).toBe('wrong-rules');
  });

  it.each([0, -1, 1.5, 3])('is not one of version %d', (rulesVersion) => {
    expect(faultOf({ rulesVersion }, {}, corrected).code).toBe('wrong-rules');
  });
});
