import type { Transition } from '@recreo/core';
import { checkAction, checkTickCount, unknownAction } from '@recreo/core/authoring';
import { dropDistance, isResting } from './board';
import { deal } from './deal';
import { draftOf, type Draft, type Events } from './draft';
import { addGarbage } from './garbage';
import { passTicks, ticksToChange, timeLeft } from './gravity';
import { lock } from './lock';
import { descend, landsWithNoRestartsLeft, shift, turn } from './movement';
import type { Direction } from './pieces';
import { resolveRules } from './rules';
import { spawn } from './spawn';
import type { Action, ActivePiece, GameEvent, RuleSet, State } from './types';

/** The actions that a rule set has. Any other is misuse, so that no replay can slip one in. */
export const actionTypes = ({ halfTurns, garbage }: RuleSet): Action['type'][] => [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'hold',
  'tick',
  ...(halfTurns ? (['rotate180'] as const) : []),
  ...(garbage ? (['garbage'] as const) : []),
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
  const rules = resolveRules(state);
  switch (action.type) {
    case 'left':
      return slide(rules, state, -1, events);
    case 'right':
      return slide(rules, state, 1, events);
    case 'rotateCw':
      return rotate(rules, state, 1, events);
    case 'rotateCcw':
      return rotate(rules, state, -1, events);
    case 'softDrop':
      return softDrop(rules, state, events);
    case 'hardDrop':
      return hardDrop(rules, state, events);
    case 'hold':
      return hold(rules, state, events);
    case 'tick':
      return wait(rules, state, checkTickCount(action), events);
    case 'rotate180':
      if (rules.halfTurns) return rotate(rules, state, 2, events);
      break;
    case 'garbage':
      if (rules.garbage) return addGarbage(rules, state, action, events);
  }
  throw unknownAction(action as never, actionTypes(rules));
}

function slide(rules: RuleSet, state: State, columns: -1 | 1, events: Events): State {
  const { active, board } = state;
  const next = active && shift(rules, board, active, columns);
  if (next === null) return state;
  events?.push({ type: 'shifted', columns });
  return moveOrLock(rules, draftOf(state), next, events);
}

function rotate(rules: RuleSet, state: State, direction: Direction, events: Events): State {
  const { active, board } = state;
  const next = active && turn(rules, board, active, direction);
  if (next === null) return state;
  events?.push({ type: 'rotated', kick: Math.abs(next.kick!) });
  return moveOrLock(rules, draftOf(state), next, events);
}

function softDrop(rules: RuleSet, state: State, events: Events): State {
  const { active, board } = state;
  if (active === null || isResting(rules, board, active)) return state;
  const game = draftOf(state);
  game.score += rules.softDrop;
  events?.push({ type: 'softDropped' });
  return moveOrLock(rules, game, descend(active, 1), events);
}

function hardDrop(rules: RuleSet, state: State, events: Events): State {
  const { active, board } = state;
  if (active === null) return state;
  const rows = dropDistance(rules, board, active);
  const game = draftOf(state);
  game.score += rows * rules.hardDrop;
  events?.push({ type: 'hardDropped', rows });
  lock(rules, game, descend(active, rows), events);
  return game;
}

function hold(rules: RuleSet, state: State, events: Events): State {
  const { active, held } = state;
  if (active === null || state.hold !== 'ready') return state;
  const game = draftOf(state);
  game.held = active.piece;
  game.hold = 'used';
  events?.push({ type: 'held', piece: active.piece });
  spawn(rules, game, held ?? deal(rules, game), events);
  return game;
}

/** Pieces left alone soon reach the top or stay put, so even the largest count is little work. */
function wait(rules: RuleSet, state: State, count: number, events: Events): State {
  let left = Math.min(count, timeLeft(rules, state));
  if (state.active === null || left === 0) return state;
  const game = draftOf(state);
  while (left > 0 && game.active !== null) {
    // A single tick, which is the commonest action of all, needs no look ahead.
    const ticks = left > 1 ? Math.min(left, ticksToChange(rules, game)) : 1;
    passTicks(rules, game, ticks, events);
    left -= ticks;
  }
  return game;
}

/** Puts the active piece where a move has taken it. */
function moveOrLock(rules: RuleSet, game: Draft, next: ActivePiece, events: Events): State {
  const locks = landsWithNoRestartsLeft(rules, game.board, game.active!, next);
  if (locks) lock(rules, game, next, events);
  else game.active = next;
  return game;
}
