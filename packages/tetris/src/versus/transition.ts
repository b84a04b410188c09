import type { Transition } from '@recreo/core';
import { checkAction, checkChoice, checkTickCount, unknownAction } from '@recreo/core/authoring';
import { draftOf } from '../draft';
import { endGame, isOver as isGameOver } from '../ending';
import { checkRunLength, ticksToChange, timeLeft } from '../gravity';
import { resolveRules } from '../rules';
import { actionTypes, transition as gameTransition } from '../transition';
import type { Action, Piece } from '../types';
import { exchange, takeTurn, type Turn } from './exchange';
import { endedGames, isOver, outcomeOf, SIDES, winnerOf } from './match';
import type { MatchAction, MatchEvent, MatchMove, MatchState, Side } from './types';

type Events = MatchEvent<string>[] | undefined;

/** The next state, or the same one if the rules refuse the action. */
// One signature, for the same reason as that of a game.
export function step<Letter = Piece>(
  match: MatchState<Letter extends string ? Letter : Piece>,
  action: MatchAction,
): MatchState<Letter extends string ? Letter : Piece>;
export function step(match: MatchState<string>, action: MatchAction): MatchState<string> {
  return play(match, action, undefined);
}

/** The next state, and what happened on the way. */
export function transition<Letter extends string = Piece>(
  match: MatchState<Letter>,
  action: MatchAction,
): Transition<MatchState<Letter>, MatchEvent<Letter>>;
/** The same for the seven pieces. */
export function transition(
  match: MatchState,
  action: MatchAction,
): Transition<MatchState, MatchEvent>;
export function transition(
  match: MatchState<string>,
  action: MatchAction,
): Transition<MatchState<string>, MatchEvent<string>> {
  const events: MatchEvent<string>[] = [];
  const state = play(match, action, events);
  if (state !== match && isOver(state)) {
    events.push({ type: 'gameOver', status: outcomeOf(state), winner: winnerOf(state) });
  }
  return { state, events };
}

function play(match: MatchState<string>, action: MatchAction, events: Events): MatchState<string> {
  checkAction(action);
  if (action.type === 'tick') return wait(match, checkTickCount(action), events);
  if (action.type === 'resign') return resign(match, checkSide(action));
  return move(match, action, events);
}

function move(match: MatchState<string>, action: MatchMove, events: Events): MatchState<string> {
  // Garbage comes from the opponent alone, whatever the variant says.
  const { halfTurns } = resolveRules(match.players[0].game);
  const types = actionTypes({ halfTurns, garbage: false });
  if (!types.includes(action.type)) throw unknownAction(action as never, types);
  const player = checkSide(action);
  if (isOver(match)) return match;

  const turn = advance(match, player, action, events);
  if (turn.side.game === match.players[player].game) return match;
  const next = afterTurn(match, player, turn);
  // The other player may yet top out in this tick, which is a draw.
  return match.garbageDelay && endedGames(next) === 1 ? { ...next, lastTick: true } : close(next);
}

function resign(match: MatchState<string>, player: Side): MatchState<string> {
  const side = match.players[player];
  if (isOver(match) || isGameOver(side.game)) return match;
  const game = draftOf(side.game);
  endGame(resolveRules(game), game, undefined);
  return close(afterTurn(match, player, { side: { ...side, game }, rows: 0 }));
}

const checkSide = ({ player }: { readonly player: Side }) =>
  checkChoice('player', player, SIDES, 'invalid-action');

function afterTurn(match: MatchState<string>, player: Side, turn: Turn): MatchState<string> {
  const idle = { side: match.players[1 - player]!, rows: 0 };
  return player === 0 ? exchange(match, turn, idle) : exchange(match, idle, turn);
}

/** Ends the last tick of a match that is in it. */
function close(match: MatchState<string>): MatchState<string> {
  if (!match.lastTick) return match;
  const closed = { ...match };
  delete closed.lastTick;
  return closed;
}

/** Time passes in runs that end where either piece appears, falls or locks, so attacks arrive in order. */
function wait(match: MatchState<string>, count: number, events: Events): MatchState<string> {
  if (match.lastTick && count > 0) return close(match);
  const start = match.players[0].game;
  const rules = resolveRules(start);
  let left = Math.min(count, timeLeft(rules, start));
  while (left > 0 && !isOver(match)) {
    const [first, second] = match.players;
    const run = Math.min(left, ticksToChange(rules, first.game), ticksToChange(rules, second.game));
    const tick = { type: 'tick', count: run } as const;
    match = exchange(match, advance(match, 0, tick, events), advance(match, 1, tick, events));
    checkRunLength(start, match.players[0].game);
    left -= run;
  }
  return match;
}

function advance(
  { players }: MatchState<string>,
  player: Side,
  action: Action,
  events: Events,
): Turn {
  const next = gameTransition(players[player].game, action);
  return takeTurn(player, players[player], next.state, next.events, events);
}
