import { effect } from '@preact/signals-core';
import { createSession, dispatch, playedActions } from '@recreo/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createController } from './controller';

/** Someone else's game: add up to a target. Its clock, if it is given one, only counts. */
const race = {
  id: 'race',
  rulesVersion: 1,
  initialize({ target }) {
    if (!(target > 0)) throw new Error('No target.');
    return { target, total: 0, ticks: 0 };
  },
  transition(state, { type, count = 1 }) {
    if (state.total >= state.target) return { state, events: [] };
    if (type === 'tick') return { state: { ...state, ticks: state.ticks + count }, events: [] };
    return { state: { ...state, total: state.total + 1 }, events: [{ total: state.total + 1 }] };
  },
  step: (state, action) => race.transition(state, action).state,
  actions: () => [ADD],
  status: ({ total, target }) => (total >= target ? 'won' : 'playing'),
  result: ({ total, ticks }) => ({ score: total, ticks }),
  view: ({ total, ticks }) => ({ total, ticks }),
};

const ADD = { type: 'add' };
const adder = () => () => [ADD, { type: 'tick' }];

const turnBased = (settings) => createController(race, { target: 3 }, settings);
const realTime = () => createController({ ...race, ticksPerSecond: 10 }, { target: 3 });
const recording = (...actions) => actions.reduce(dispatch, createSession(race, { target: 3 }));

function pass(game, seconds) {
  for (let frame = 0; frame < seconds * 10; frame++) game.advance(100);
}

function changesOf(game) {
  const changes = [];
  game.subscribe(({ cause, events }) => changes.push([cause, ...events.map(({ total }) => total)]));
  return changes;
}

describe('a game of turns', () => {
  it('goes from ready to over, with undo and redo, and needs no time', () => {
    const game = turnBased();
    const changes = changesOf(game);
    const phases = [game.phase];
    const add = () => game.dispatch(ADD);
    for (const act of [add, add, add, add, game.undo, game.redo, game.restart]) {
      act();
      phases.push(game.phase + (game.inProgress ? '!' : ''));
      expect(game.running).toBe(false);
    }
    expect(phases.join(' ')).toBe('ready playing! playing! over over playing! over ready');
    expect(changes).toEqual([
      ['move', 1],
      ['move', 2],
      ['move', 3],
      ['jump'],
      ['move', 3],
      ['start'],
    ]);
  });

  it('is left as it was by options that the engine refuses', () => {
    const game = turnBased();
    game.dispatch(ADD);
    expect(() => game.restart({ target: 0 })).toThrow('No target');
    expect(game.view.total).toBe(1);
  });

  it('follows a game with the next options', () => {
    const game = turnBased({ nextOptions: ({ target }) => ({ target: target * 2 }) });
    game.restart();
    expect(game.session.options).toEqual({ target: 6 });
  });

  it('tells effects and subscribers until they stop', () => {
    const game = turnBased();
    const seen = [];
    const stops = [
      effect(() => void seen.push(game.view.total)),
      game.subscribe(() => seen.push('told')),
    ];
    game.dispatch(ADD);
    for (const stop of stops) stop();
    game.dispatch(ADD);
    expect(seen).toEqual([0, 'told', 1]);
  });
});

describe('a real-time game', () => {
  it('ticks at its own rate whatever the frames', () => {
    const frames = fc.array(fc.integer({ min: 0, max: 250 }));
    fc.assert(
      fc.property(frames, (lengths) => {
        const game = realTime();
        game.play();
        lengths.forEach(game.advance);
        const exact = lengths.reduce((sum, length) => sum + length, 0) / 100;
        expect(Math.abs(game.view.ticks - exact)).toBeLessThan(0.501);
      }),
      { seed: 1 },
    );
  });

  it('owes no time from before its start, a pause or a stall', () => {
    const game = realTime();
    pass(game, 1);
    game.play();
    pass(game, 1);
    game.pause();
    pass(game, 1);
    expect([game.phase, game.view.ticks, game.takeControl()]).toEqual(['paused', 10, false]);
    game.play();
    game.advance(60_000);
    expect(game.view.ticks).toBe(13);
  });

  it('takes held keys before each tick, and stops at its end within a frame', () => {
    const game = realTime();
    game.beforeTick(() => game.dispatch(ADD));
    expect(game.takeControl()).toBe(true);
    game.setSpeed(10);
    game.advance(100);
    expect(
      playedActions(game.session)
        .map(({ type }) => type)
        .join(),
    ).toBe('add,tick,add,tick,add');
    expect(game.running).toBe(false);
  });

  it('can hand its ticks to another', () => {
    const game = realTime();
    const due = [];
    const stop = game.routeTicks((count) => due.push(count));
    game.play();
    [200, 10, 90].forEach(game.advance);
    stop();
    game.advance(100);
    expect([due, game.view.ticks]).toEqual([[2, 1], 1]);
  });
});

it('a stopwatch runs from the first move to the end, through pauses, stalls and replays', () => {
  const game = turnBased({ clock: () => 'stopwatch', ticksPerSecond: 10 });
  pass(game, 1);
  game.dispatch(ADD);
  game.pause();
  game.advance(60_000);
  game.watch(game.session);
  pass(game, 1);
  game.closeReplay();
  game.dispatch(ADD);
  game.dispatch(ADD);
  pass(game, 1);
  expect(game.view).toEqual({ total: 3, ticks: 610 });
});

describe('a bot', () => {
  it('plays at its pace without its ticks, and leaves nobody anything to lose', () => {
    const game = turnBased({ movesPerSecond: 1 });
    game.setBot(adder);
    pass(game, 2);
    expect(game.view).toEqual({ total: 2, ticks: 0 });
    expect([game.assisted, game.inProgress]).toEqual([true, false]);
  });

  it.each([
    [() => null.move, /null/],
    [async () => ADD, /A bot cannot be async/],
  ])('that fails says why once, and the game waits for a person', (choose, message) => {
    const game = realTime();
    game.setBot(() => choose);
    expect(() => game.advance(100)).toThrow(message);
    pass(game, 1);
    expect([game.bot, game.paused, game.view.ticks]).toEqual([undefined, true, 0]);
  });

  it('gives the game to a person, and is gone from the next', () => {
    const game = realTime();
    game.setBot(adder);
    game.advance(100);
    game.takeControl();
    pass(game, 1);
    expect([game.view.total, game.bot, game.assisted, game.inProgress]).toEqual([
      1,
      undefined,
      true,
      true,
    ]);
    game.setBot(adder);
    game.restart();
    expect([game.bot, game.assisted, game.phase]).toEqual([undefined, false, 'ready']);
  });
});

describe('a replay', () => {
  it('is shown in place of the game, which waits untouched', () => {
    const game = turnBased({ movesPerSecond: 1 });
    game.dispatch(ADD);
    const own = game.session;
    const changes = changesOf(game);
    game.watch(recording(ADD, ADD, ADD));
    game.dispatch(ADD);
    game.undo();
    pass(game, 5);
    expect([game.view.total, game.paused, game.takeControl()]).toEqual([3, true, false]);
    game.closeReplay();
    expect(game.shown).toBe(own);
    expect(changes).toEqual([
      ['jump'],
      ['replay', 1],
      ['replay', 2],
      ['replay', 3],
      ['control'],
      ['jump'],
    ]);
  });

  it('runs in its own time, at a speed of its own, and starts over from its end', () => {
    const game = realTime();
    game.watch(recording({ type: 'tick', count: 50 }, ADD));
    game.setSpeed(2);
    pass(game, 1);
    expect(game.replaySeconds).toBe(2);
    game.seek(51);
    expect([game.view.total, game.paused]).toEqual([1, true]);
    game.play();
    expect(game.view).toEqual({ total: 0, ticks: 0 });
    game.closeReplay();
    expect([game.speed, game.phase]).toEqual([1, 'ready']);
  });
});
