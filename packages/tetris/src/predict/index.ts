/**
 * What a player can foresee of a game or a match that a server holds, for `@recreo/net`.
 *
 * @module @recreo/tetris/predict
 */
import { createRandom, type Transition } from '@recreo/core';
import { resolveRules } from '../rules';
import { sample } from '../solver/sample';
import { transition } from '../transition';
import type { Action, GameEvent, Piece, State, View } from '../types';
import { endedGames } from '../versus/match';
import { transition as matchTransition } from '../versus/transition';
import type { MatchAction, MatchEvent, MatchState, MatchView, Side } from '../versus/types';
import type { SideState, SideView } from '../versus/types';
import { view as matchView } from '../versus/view';
import { view } from '../view';

/** Enough unknown pieces after the preview that none is drawn, so the queue tells how many were dealt. */
const UNKNOWN_PIECES = 64;

/** The view after an action. Its preview is short of the pieces that have yet to be shown. */
export function predict<Letter extends string = Piece>(
  seen: View<Letter>,
  action: Action,
): Transition<View<Letter>, GameEvent<Letter>>;
/** The same for the seven pieces. */
export function predict(seen: View, action: Action): Transition<View, GameEvent>;
export function predict(
  seen: View<string>,
  action: Action,
): Transition<View<string>, GameEvent<string>> {
  const before = stateOf(seen);
  const { state, events } = transition(before, action);
  if (state === before) return { state: seen, events };
  return {
    state: { ...view(state), ...knownPieces(seen, before, state) },
    events: events.filter(({ type }) => type !== 'gameOver'),
  };
}

/** The same for a match, with the events of `seat` alone. Garbage rises without its hole. */
export function predictMatch<Letter extends string = Piece>(
  seen: MatchView<Letter>,
  action: MatchAction,
  seat: number | null,
): Transition<MatchView<Letter>, MatchEvent<Letter>>;
/** The same for the seven pieces. */
export function predictMatch(
  seen: MatchView,
  action: MatchAction,
  seat: number | null,
): Transition<MatchView, MatchEvent>;
export function predictMatch(
  seen: MatchView<string>,
  action: MatchAction,
  seat: number | null,
): Transition<MatchView<string>, MatchEvent<string>> {
  const before = matchOf(seen);
  const { state, events } = matchTransition(before, action);
  if (state === before) return { state: seen, events };
  const filled = (side: Side) => fillHoles(state.players[side], side, events);
  const next = matchView({ ...state, players: [filled(0), filled(1)] });
  const known = (side: Side) => ({
    ...next.players[side],
    ...knownPieces(seen.players[side], before.players[side].game, state.players[side].game),
  });
  return {
    state: { ...next, players: [known(0), known(1)] },
    events: events.filter(
      (event) =>
        event.type !== 'gameOver' && event.type !== 'garbageAdded' && event.player === seat,
    ),
  };
}

function stateOf(seen: View<string>): State<string> {
  const state = sample(seen, 0);
  const { finiteQueue, letters } = resolveRules(seen);
  return finiteQueue
    ? state
    : { ...state, queue: state.queue + letters[0]!.repeat(UNKNOWN_PIECES) };
}

function knownPieces({ preview, bag }: View<string>, before: State<string>, after: State<string>) {
  return { preview: preview.slice(before.queue.length - after.queue.length), bag };
}

function matchOf(seen: MatchView<string>): MatchState<string> {
  const { variant, garbageDelay, players, status } = seen;
  const match = {
    ...(variant && { variant }),
    ...(garbageDelay && { garbageDelay }),
    players: [sideOf(players[0]), sideOf(players[1])] as const,
    random: createRandom(0).state(),
  };
  return status === 'playing' && endedGames(match) > 0 ? { ...match, lastTick: true } : match;
}

function sideOf(seen: SideView<string>): SideState<string> {
  const attacks = [...seen.incoming.map((rows) => ({ rows })), ...(seen.arriving ?? [])];
  const incoming = attacks.map((attack) => ({ ...attack, hole: 0 }));
  return { game: stateOf(seen), incoming, sent: seen.sent };
}

function fillHoles(
  side: SideState<string>,
  player: Side,
  events: readonly MatchEvent<string>[],
): SideState<string> {
  let risen = 0;
  for (const event of events) {
    if (event.type === 'garbageAdded' && event.player === player) risen += event.rows;
  }
  const board = side.game.board.map((row, index, { length }) =>
    index < length - risen ? row : row.replace('.', '#'),
  );
  return { ...side, game: { ...side.game, board } };
}
