import type { Transition } from '@recreo/core';
import { checkAction, checkChoice, checkTickCount, unknownAction } from '@recreo/core/authoring';
import { ticksToChange, timeLeft } from '../gravity';
import { resolveRules } from '../rules';
import { actionTypes, transition as gameTransition } from '../transition';
import type { Action } from '../types';
import { exchange, takeTurn, type Turn } from './exchange';
import { isOver, outcomeOf, SIDES, winnerOf } from './match';
import type { MatchAction, MatchEvent, MatchMove, MatchState, Side } from './types';

type Events = MatchEvent[] | undefined;

/** The next state, or the same one if the rules refuse the action. */
export function step(match: MatchState, action: MatchAction): MatchState {
  return play(match, action, undefined);
}

/** The next state, and what happened on the way. */
export function transition(
  match: MatchState,
  action: MatchAction,
): Transition<MatchState, MatchEvent> {
  const events: MatchEvent[] = [];
  const state = play(match, action, events);
  if (state !== match && isOver(state)) {
    events.push({ type: 'gameOver', status: outcomeOf(state), winner: winnerOf(state) });
  }
  return { state, events };
}

function play(match: MatchState, action: MatchAction, events: Events): MatchState {
  checkAction(action);
  if (action.type === 'tick') return wait(match, checkTickCount(action), events);
  return move(match, action, events);
}

function move(match: MatchState, action: MatchMove, events: Events): MatchState {
  // Garbage comes from the opponent alone, whatever the variant says.
  const types = actionTypes(resolveRules(match.players[0].game)).filter(
    (type) => type !== 'garbage',
  );
  if (!types.includes(action.type)) throw unknownAction(action as never, types);
  const player = checkChoice('player', action.player, SIDES, 'invalid-action');
  if (isOver(match)) return match;

  const turn = advance(match, player, action, events);
  if (turn.side.game === match.players[player].game) return match;
  const idle = { side: match.players[1 - player]!, rows: 0 };
  return player === 0 ? exchange(match, turn, idle) : exchange(match, idle, turn);
}

/** Time passes in runs that end where either piece falls or locks, so attacks arrive in order. */
function wait(match: MatchState, count: number, events: Events): MatchState {
  const rules = resolveRules(match.players[0].game);
  let left = Math.min(count, timeLeft(rules, match.players[0].game));
  while (left > 0 && !isOver(match)) {
    const [first, second] = match.players;
    const run = Math.min(left, ticksToChange(rules, first.game), ticksToChange(rules, second.game));
    const tick = { type: 'tick', count: run } as const;
    match = exchange(match, advance(match, 0, tick, events), advance(match, 1, tick, events));
    left -= run;
  }
  return match;
}

function advance({ players }: MatchState, player: Side, action: Action, events: Events): Turn {
  const next = gameTransition(players[player].game, action);
  return takeTurn(player, players[player], next.state, next.events, events);
}
