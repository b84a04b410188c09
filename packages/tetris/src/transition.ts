import type { Transition } from '@recreo/core';
import { checkAction, checkTickCount, unknownAction } from '@recreo/core/authoring';
import { dropDistance, isResting } from './board';
import { deal } from './deal';
import { draftOf, type Draft, type Events } from './draft';
import { tick } from './gravity';
import { lock } from './lock';
import { descend, landsSpent, shift, turn } from './movement';
import type { Direction } from './pieces';
import { RULE_SETS } from './rules';
import { spawn } from './spawn';
import type { Action, ActivePiece, GameEvent, State } from './types';

export const ACTION_TYPES: readonly Action['type'][] = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'hold',
  'tick',
];

/** The next state, or the same one if the rules refuse the action. */
export function step(state: State, action: Action): State {
  return play(state, action, undefined);
}

/** The next state, and what happened on the way. */
export function transition(state: State, action: Action): Transition<State, GameEvent> {
  const events: GameEvent[] = [];
  return { state: play(state, action, events), events };
}

function play(state: State, action: Action, events: Events): State {
  checkAction(action);
  switch (action.type) {
    case 'left':
      return slide(state, -1, events);
    case 'right':
      return slide(state, 1, events);
    case 'rotateCw':
      return rotate(state, 1, events);
    case 'rotateCcw':
      return rotate(state, -1, events);
    case 'softDrop':
      return softDrop(state, events);
    case 'hardDrop':
      return hardDrop(state, events);
    case 'hold':
      return hold(state, events);
    case 'tick':
      return wait(state, checkTickCount(action), events);
    default:
      throw unknownAction(action, ACTION_TYPES);
  }
}

function slide(state: State, columns: -1 | 1, events: Events): State {
  const { active, board, rules } = state;
  const next = active && shift(RULE_SETS[rules], board, active, columns);
  if (next === null) return state;
  events?.push({ type: 'shifted', columns });
  return arrive(draftOf(state), next, events);
}

function rotate(state: State, direction: Direction, events: Events): State {
  const { active, board, rules } = state;
  const next = active && turn(RULE_SETS[rules], board, active, direction);
  if (next === null) return state;
  events?.push({ type: 'rotated', kick: next.kick! });
  return arrive(draftOf(state), next, events);
}

function softDrop(state: State, events: Events): State {
  const { active, board, rules } = state;
  if (active === null || isResting(board, active)) return state;
  const game = draftOf(state);
  game.score += RULE_SETS[rules].softDrop;
  events?.push({ type: 'softDropped' });
  return arrive(game, descend(active, 1), events);
}

function hardDrop(state: State, events: Events): State {
  const { active, board, rules } = state;
  if (active === null) return state;
  const rows = dropDistance(board, active);
  const game = draftOf(state);
  game.score += rows * RULE_SETS[rules].hardDrop;
  events?.push({ type: 'hardDropped', rows });
  lock(game, descend(active, rows), events);
  return game;
}

function hold(state: State, events: Events): State {
  const { active, held } = state;
  if (active === null || state.hold !== 'ready') return state;
  const game = draftOf(state);
  game.held = active.piece;
  game.hold = 'used';
  events?.push({ type: 'held', piece: active.piece });
  spawn(game, held ?? deal(game), events);
  return game;
}

/** Pieces left alone soon reach the top, so even the largest count is little work. */
function wait(state: State, count: number, events: Events): State {
  if (state.active === null || count === 0) return state;
  const game = draftOf(state);
  for (let i = 0; i < count && game.active !== null; i++) tick(game, game.active, events);
  return game;
}

/** Puts the active piece where a move has taken it. */
function arrive(game: Draft, next: ActivePiece, events: Events): State {
  if (landsSpent(RULE_SETS[game.rules], game.board, game.active!, next)) lock(game, next, events);
  else game.active = next;
  return game;
}
