import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toReplay } from './replay';
import { counter, play, ROLL, thrown, tick } from './counter.fixture';
import {
  createSession,
  dispatch,
  eventsBetween,
  eventsSince,
  jumpTo,
  playedActions,
  playTo,
  redo,
  undo,
} from './session';

describe('undo and redo', () => {
  it('take back an action or a whole run of ticks, and play it again', () => {
    const session = play(ROLL, tick(), tick(4));
    expect(undo(session).state).toEqual(play(ROLL).state);
    expect(undo(undo(session)).state).toEqual(play().state);
    expect(redo(redo(undo(undo(session)))).state).toEqual(session.state);
  });

  it('do nothing at either end', () => {
    const session = play();
    expect(undo(session)).toBe(session);
    expect(redo(session)).toBe(session);
  });

  it('forget the undone moves once another is made, but leave old sessions whole', () => {
    const session = play(ROLL, ROLL);
    const branch = dispatch(undo(session), tick(2));
    expect(playedActions(branch)).toEqual([ROLL, tick(2)]);
    expect(redo(branch)).toBe(branch);
    expect(playedActions(session)).toEqual([ROLL, ROLL]);
  });

  it('keep the undone moves after a refused one', () => {
    const session = undo(play(ROLL));
    expect(dispatch(session, { type: 'pass' })).toBe(session);
  });
});

describe('jumpTo', () => {
  it('reaches the state that single moves reach, in a game of many segments', () => {
    const endless = {
      ...counter,
      transition: (state, action) =>
        counter.transition({ ...state, score: state.score % 20 }, action),
    };
    endless.step = (state, action) => endless.transition(state, action).state;
    const action = fc.oneof(fc.constant(ROLL), fc.integer({ min: 1, max: 90 }).map(tick));
    fc.assert(
      fc.property(fc.array(action, { maxLength: 300, size: 'max' }), fc.nat(), (actions, pick) => {
        const start = createSession(endless, { seed: 1 });
        const singles = actions.flatMap((one) =>
          one === ROLL ? [one] : Array(one.count).fill(tick()),
        );
        const move = pick % (singles.length + 1);
        const session = jumpTo(actions.reduce(dispatch, start), move);
        expect(session.length).toBe(singles.length);
        const expected = singles.slice(0, move).reduce(endless.step, start.state);
        expect(session.state).toEqual(expected);
        expect(playedActions(session).reduce(endless.step, start.state)).toEqual(expected);
      }),
      { numRuns: 40 },
    );
  });

  it.each([-1, 3, 0.5, NaN])('refuses move %s of 2', (move) => {
    expect(thrown(() => jumpTo(play(ROLL, ROLL), move)).code).toBe('invalid-argument');
  });
});

describe('events', () => {
  const ids = (session, since) => eventsSince(session, since).map(({ id }) => id);

  it('are numbered, so that a batch of dispatches loses and repeats none', () => {
    const session = play(ROLL, tick(), ROLL, ROLL);
    expect(ids(session, 0)).toEqual([1, 2, 3]);
    expect(ids(session, 2)).toEqual([3]);
  });

  it('can be had between two sessions', () => {
    for (const before of [play(), play(ROLL)]) {
      const { events } = counter.transition(before.state, ROLL);
      expect(eventsBetween(before, dispatch(before, ROLL))).toEqual(events);
    }
  });

  it('come from redo and playTo, but not from undo or a jump', () => {
    const session = play(ROLL, ROLL);
    expect(ids(undo(session), 2)).toEqual([]);
    expect(ids(jumpTo(jumpTo(session, 0), 2), 2)).toEqual([]);
    expect(ids(redo(undo(session)), 2)).toEqual([3]);
    expect(ids(playTo(jumpTo(session, 0), 2), 2)).toEqual([3, 4]);
  });

  it('are kept only while recent', () => {
    let session = play(ROLL);
    for (let i = 0; i < 1000; i++) session = redo(undo(session));
    expect(session.events.length).toBeLessThan(300);
    expect(session.events.at(-1).id).toBe(1001);
  });
});

it('keeps an hour of ticks as one run and few states', () => {
  let session = play();
  for (let i = 0; i < 216_000; i++) session = dispatch(session, tick());
  expect(playedActions(session)).toEqual([tick(216_000)]);
  expect(JSON.stringify(session).length).toBeLessThan(50_000);
});

it('shares no option or action with its caller', () => {
  const options = { seed: 1, note: ['first'] };
  const action = { type: 'roll', by: { name: 'a' } };
  const session = dispatch(createSession(counter, options), action);
  const honest = JSON.stringify(toReplay(session));
  options.note[0] = action.by.name = 'changed';
  toReplay(session).options.note.pop();
  toReplay(session).actions[0].by.name = 'changed';
  playedActions(session)[0].type = 'pass';
  expect(() => session.options.note.pop()).toThrow(TypeError);
  expect(JSON.stringify(toReplay(session))).toBe(honest);
});
