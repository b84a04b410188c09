import { describe, expect, it } from 'vitest';
import { counter } from '../counter.fixture';
import { deepFreeze } from '../copy';
import { checkEngine } from './index';

const check = (engine, more) => checkEngine(engine, { options: (seed) => ({ seed }), ...more });

/** The sound engine with another `transition`, and a `step` to match. */
const withTransition = (transition) => ({
  transition,
  step: (state, action) => transition(state, action).state,
});

/** The sound engine, with something done to the state that each accepted action gives. */
const withResult = (change) =>
  withTransition((state, action) => {
    const next = counter.transition(state, action);
    return next.state === state ? next : { ...next, state: change(next.state, action) };
  });

it('passes a sound engine', () => {
  expect(() => check(counter)).not.toThrow();
  expect(() => check(counter, { games: 1, moves: 3, seed: 'x', plainState: false })).not.toThrow();
});

it.each([
  [
    'mutates its input',
    withTransition((state, action) => {
      const next = counter.transition(state, action);
      return { ...next, state: Object.assign(state, next.state) };
    }),
  ],
  [
    'is not deterministic: the same state and action',
    withResult((state) => ({ ...state, ticks: Math.floor(Math.random() * 1e9) })),
  ],
  [
    'is not deterministic: the same options',
    { initialize: () => counter.initialize({ seed: Math.random() }) },
  ],
  [
    'saving and loading loses part of the state (at ticks)',
    { serialize: (state) => counter.serialize({ ...state, ticks: 0 }) },
  ],
  [
    'differs from',
    withResult((state, { count }) => ({ ...state, ticks: state.ticks + (count ? 1 : 0) })),
  ],
  [
    'step and transition disagree',
    { step: (state, action) => ({ ...counter.step(state, action), score: 0 }) },
  ],
  ['it has 0 seats', { seatCount: () => 0 }],
  ['seatOf names none of its seats for', { seatCount: () => 2 }],
  ['seatOf names none of its seats for', { seatCount: () => 2, seatOf: () => 2 }],
  [
    'its view holds the random generator (at viewFor.2.',
    { seatCount: () => 2, seatOf: () => 0, viewFor: (state, seat) => (seat === null ? state : {}) },
  ],
  ['a listed action is refused', { actions: () => [{ type: 'pass' }] }],
  ['a game in play lists no actions', { actions: () => [] }],
  ['a finished game still lists actions', { actions: () => [{ type: 'roll' }] }],
  [
    'a finished game does not stay put',
    withTransition((state, action) => counter.transition({ ...state }, action)),
  ],
  [
    'a refused move emits events',
    {
      actions: () => [{ type: 'pass' }],
      transition: (state, action) => ({ ...counter.transition(state, action), events: [{}] }),
    },
  ],
  ['its view is not JSON', { view: () => ({ score: NaN }) }],
  ['an unknown action does not throw a GameError', { step: (state) => state }],
  ['loading null does not throw a GameError', { deserialize: (data) => data.state }],
  ['it throws RangeError', { toText: () => 'x'.repeat(-1) }],
])('names the fault when an engine %s', (fault, broken) => {
  expect(() => check({ ...counter, ...broken })).toThrow(fault);
});

it('says how to reach the fault', () => {
  expect(() => check({ ...counter, actions: () => [{ type: 'pass' }] })).toThrow(
    'counter breaks the contract: a listed action is refused. At move 1, {"type":"pass"}, with the options {"seed":"0-0"}.',
  );
});

const LISTED = [{ type: 'roll' }];

/** The sound engine with an object in its state, which its view has as `give` makes it. */
const showingDie = (give) => ({
  initialize: (options) => ({ ...counter.initialize(options), die: { sides: 6 } }),
  deserialize: (data) => ({ ...counter.deserialize(data), die: { sides: 6 } }),
  view: ({ die }) => ({ die: give(die) }),
});

it.each([
  ['a view', showingDie((die) => die)],
  ['a save', { serialize: (state) => ({ ...counter.serialize(state), state }) }],
  ['the list of actions', { actions: (state) => (state.score < 30 ? LISTED : []) }],
  [
    'an event',
    withTransition((state, action) => {
      const next = counter.transition(state, action);
      return { ...next, events: next.events.map((event) => ({ ...event, before: state })) };
    }),
  ],
  ['a save that was loaded', { deserialize: (data) => (counter.deserialize(data), data.state) }],
])('finds, only when asked, that changing %s changes the game', (what, leaky) => {
  const engine = { ...counter, ...leaky };
  expect(() => check(engine, { isolation: true })).toThrow(`changing ${what} changes the game`);
  expect(() => check(engine)).not.toThrow();
});

it('takes copies and frozen values alike for isolation', () => {
  const freezing = { ...counter, ...showingDie(deepFreeze) };
  expect(() => check(counter, { isolation: true })).not.toThrow();
  expect(() => check(freezing, { isolation: true })).not.toThrow();
});

describe('a view that holds the generator', () => {
  const derived = ({ seed }) => counter.initialize({ seed: `dice of ${seed}` });

  it.each([
    ['view.random', { view: (state) => state }],
    ['view.dice.0', { view: ({ random }) => ({ dice: [[...random]] }) }],
    ['view.random', { view: (state) => state, initialize: derived }],
  ])('is caught at %s', (path, change) => {
    expect(() => check({ ...counter, ...change })).toThrow(`the random generator (at ${path})`);
  });

  it('is not one with a bitboard of four words', () => {
    const view = ({ score }) => ({
      bits: [0x7ace1234 + score, -0x1234abcd, 0x0f0f0f0f, 0x55aa55aa],
    });
    expect(() => check({ ...counter, view })).not.toThrow();
  });
});

it.each([
  ['lacks step', { step: undefined }],
  ['lacks id, rulesVersion', { id: undefined, rulesVersion: '1' }],
  ['status is not one of playing, won, lost, ended', { status: () => 'over' }],
  ['result has no score', { result: () => 3 }],
  ['result has no score', { result: () => ({ score: NaN }) }],
])('says that an engine %s', (fault, change) => {
  expect(() => check({ ...counter, ...change })).toThrow(fault);
});

it('asks for the options of a game', () => {
  expect(() => checkEngine(counter)).toThrow('needs { options');
});
