// The two players as the seats of the contract, for a match across a network.
import type { Piece } from '../types';
import { SIDES } from './match';
import type { MatchAction, MatchEvent, MatchOptions, MatchState, MatchView, Side } from './types';
import { view } from './view';

/** A match has two seats, which are its sides. */
export const seatCount = (): number => 2;

/** The `player` of an action. A tick is no seat's. */
export const seatOf = (_: MatchState<string>, action: MatchAction): number =>
  'player' in action ? action.player : -1;

/** The view without the other side's coming pieces, which may be the seat's own later. A watcher sees neither's. */
export function viewFor<Letter extends string = Piece>(
  match: MatchState<Letter>,
  seat: number | null,
): MatchView<Letter> {
  const seen = view(match);
  for (const side of SIDES) {
    // The view is new, so nobody else has it.
    if (side !== seat) Object.assign(seen.players[side], { preview: [], bag: [] });
  }
  return seen;
}

/** The events without the other side's steps and turns, which are most of them and show in the view. */
export const eventsFor = <Letter extends string = Piece>(
  events: readonly MatchEvent<Letter>[],
  seat: number | null,
): MatchEvent<Letter>[] =>
  events.filter(
    (event) =>
      (event.type !== 'shifted' && event.type !== 'rotated' && event.type !== 'softDropped') ||
      event.player === seat,
  );

/** The action with which a side gives up. */
export const resignation = (seat: number): MatchAction => ({
  type: 'resign',
  player: seat as Side,
});

/** The options with a `garbageDelay` of at least `ticks`. */
export const withLatency = (options: MatchOptions, ticks: number): MatchOptions =>
  (options.garbageDelay ?? 0) < ticks ? { ...options, garbageDelay: ticks } : options;
