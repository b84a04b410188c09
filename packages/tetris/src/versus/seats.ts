// The two players as the seats of the contract, for a match across a network.
import type { Writable } from '@recreo/core/authoring';
import type { Piece } from '../types';
import { SIDES } from './match';
import type {
  MatchAction,
  MatchEvent,
  MatchOptions,
  MatchState,
  MatchView,
  Side,
  SideView,
} from './types';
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
    if (side === seat) continue;
    // The view is new, so nobody else has it.
    const other: Writable<SideView<Letter>> = seen.players[side];
    other.preview = [];
    other.bag = [];
  }
  return seen;
}

const GARBAGE = ['attacked', 'garbageAdded'];
const STEERING = ['shifted', 'rotated', 'softDropped'];

/** A seat's own events, and the other's garbage. A watcher's are all but steering. The view shows the rest. */
export const eventsFor = <Letter extends string = Piece>(
  events: readonly MatchEvent<Letter>[],
  seat: number | null,
): MatchEvent<Letter>[] =>
  events.filter((event) => {
    if (event.type === 'gameOver' || event.player === seat) return true;
    return seat === null ? !STEERING.includes(event.type) : GARBAGE.includes(event.type);
  });

/** The action with which a side gives up. */
export const resignation = (seat: number): MatchAction => ({
  type: 'resign',
  player: seat as Side,
});

/** The options with a `garbageDelay` of at least `ticks`. */
export const withLatency = (options: MatchOptions, ticks: number): MatchOptions =>
  (options.garbageDelay ?? 0) < ticks ? { ...options, garbageDelay: ticks } : options;
