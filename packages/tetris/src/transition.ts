import type { Transition } from '@recreo/core';
import { checkAction, checkTickCount, unknownAction } from '@recreo/core/authoring';
import { dropDistance, isResting } from './board';
import { deal } from './deal';
import { draftOf, type Draft, type Events } from './draft';
import { isOver } from './ending';
import { addGarbage } from './garbage';
import { checkRunLength, passTicks, ticksToChange, timeLeft } from './gravity';
import { lock } from './lock';
import { descend, landsWithNoRestartsLeft, shift, turn } from './movement';
import type { Direction } from './pieces';
import { resolveRules, type GameRules } from './rules';
import { spawn } from './spawn';
import type { Action, ActivePiece, GameEvent, Piece, State } from './types';

/** The actions that a rule set has. Any other is misuse, so that no replay can slip one in. */
export const actionTypes = ({
  halfTurns,
  garbage,
}: Pick<GameRules, 'halfTurns' | 'garbage'>): Action['type'][] => [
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
// One signature, so that `reduce` can infer from it. With no state to go by, as in `ReturnType`, its
// pieces are the seven.
export function step<Letter = Piece>(
  state: State<Letter extends string ? Letter : Piece>,
  action: Action,
): State<Letter extends string ? Letter : Piece>;
export function step(state: State<string>, action: Action): State<string> {
  return play(state, action, undefined);
}

/** The next state, and what happened on the way. */
export function transition<Letter extends string = Piece>(
  state: State<Letter>,
  action: Action,
): Transition<State<Letter>, GameEvent<Letter>>;
/** The same for the seven pieces. */
export function transition(state: State, action: Action): Transition<State, GameEvent>;
export function transition(
  state: State<string>,
  action: Action,
): Transition<State<string>, GameEvent<string>> {
  const events: GameEvent<string>[] = [];
  return { state: play(state, action, events), events };
}

function play(state: State<string>, action: Action, events: Events): State<string> {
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

function slide(
  rules: GameRules,
  state: State<string>,
  columns: -1 | 1,
  events: Events,
): State<string> {
  const { active, board } = state;
  const next = active && shift(rules, board, active, columns);
  if (next === null) return state;
  events?.push({ type: 'shifted', columns });
  return moveOrLock(rules, draftOf(state), next, events);
}

function rotate(
  rules: GameRules,
  state: State<string>,
  direction: Direction,
  events: Events,
): State<string> {
  const { active, board } = state;
  const next = active && turn(rules, board, active, direction);
  if (next === null) return state;
  events?.push({ type: 'rotated', kick: Math.abs(next.kick!) });
  return moveOrLock(rules, draftOf(state), next, events);
}

function softDrop(rules: GameRules, state: State<string>, events: Events): State<string> {
  const { active, board } = state;
  if (active === null || isResting(rules, board, active)) return state;
  const game = draftOf(state);
  game.score += rules.softDrop;
  events?.push({ type: 'softDropped' });
  return moveOrLock(rules, game, descend(rules, active, 1), events);
}

function hardDrop(rules: GameRules, state: State<string>, events: Events): State<string> {
  const { active, board } = state;
  if (active === null) return state;
  const rows = dropDistance(rules, board, active);
  const game = draftOf(state);
  game.score += rows * rules.hardDrop;
  events?.push({ type: 'hardDropped', rows });
  lock(rules, game, descend(rules, active, rows), events);
  return game;
}

function hold(rules: GameRules, state: State<string>, events: Events): State<string> {
  const { active, held } = state;
  if (active === null || state.hold !== 'ready') return state;
  const game = draftOf(state);
  game.held = active.piece;
  game.hold = 'used';
  events?.push({ type: 'held', piece: active.piece });
  spawn(rules, game, held ?? deal(rules, game), events);
  return game;
}

/** Time passes in runs, each of which ends where a piece appears, falls or locks. */
function wait(
  rules: GameRules,
  state: State<string>,
  count: number,
  events: Events,
): State<string> {
  let left = Math.min(count, timeLeft(rules, state));
  if (isOver(state) || left === 0) return state;
  const game = draftOf(state);
  // A single tick, which is the commonest action of all, needs no look ahead.
  if (left === 1) {
    passTicks(rules, game, 1, events);
    return game;
  }
  while (left > 0 && !isOver(game)) {
    const ticks = Math.min(left, ticksToChange(rules, game));
    passTicks(rules, game, ticks, events);
    checkRunLength(state, game);
    left -= ticks;
  }
  return game;
}

/** Puts the active piece where a move has taken it. */
function moveOrLock(
  rules: GameRules,
  game: Draft,
  next: ActivePiece<string>,
  events: Events,
): State<string> {
  const locks = landsWithNoRestartsLeft(rules, game.board, game.active!, next);
  if (locks) lock(rules, game, next, events);
  else game.active = next;
  return game;
}
