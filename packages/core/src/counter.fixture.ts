// A tiny real-time game: ticks pass, `roll` adds a die to the score, and 30 points win.
import {
  checkAction,
  checkCount,
  checkOptions,
  checkRandomState,
  checkSeed,
  checkTickCount,
  openSave,
  recordOf,
  unknownAction,
  writeSave,
} from './authoring';
import { createRandom, createSession, dispatch } from './index';

const FORMAT = { game: 'counter', version: 1, rulesVersion: 1 };
const status = (state) => (state.score >= 30 ? 'won' : 'playing');

function transition(state, action) {
  checkAction(action);
  if (!['tick', 'roll', 'pass'].includes(action.type))
    throw unknownAction(action, ['tick', 'roll']);
  const count = action.type === 'tick' ? checkTickCount(action) : 0;
  if (status(state) !== 'playing') return { state, events: [] };
  if (count > 0) return { state: { ...state, ticks: state.ticks + count }, events: [] };
  if (action.type !== 'roll') return { state, events: [] };
  const random = createRandom(state.random);
  const pips = 1 + random.int(6);
  const next = { ...state, score: state.score + pips, random: random.state() };
  return { state: next, events: [{ type: 'rolled', pips }] };
}

export const counter = {
  id: 'counter',
  rulesVersion: 1,
  ticksPerSecond: 60,
  initialize(options) {
    const { seed } = checkOptions(options, ['seed', 'note']);
    return { score: 0, ticks: 0, random: createRandom(checkSeed(seed)).state() };
  },
  transition,
  step: (state, action) => transition(state, action).state,
  actions: (state) => (status(state) === 'playing' ? [{ type: 'tick' }, { type: 'roll' }] : []),
  status,
  result: ({ score, ticks }) => ({ score, ticks }),
  view: ({ score }) => ({ score }),
  toText: ({ score }) => String(score),
  serialize: (state) => writeSave(FORMAT, state),
  deserialize(data) {
    const check = recordOf({ score: checkCount, ticks: checkCount, random: checkRandomState });
    return openSave(FORMAT, data, (saved) => check('state', saved));
  },
};

export const ROLL = { type: 'roll' };
export const tick = (count) => (count === undefined ? { type: 'tick' } : { type: 'tick', count });

export const play = (...actions) => actions.reduce(dispatch, createSession(counter, { seed: 1 }));

/** What `attempt` throws. */
export function thrown(attempt) {
  try {
    attempt();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
