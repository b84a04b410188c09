// The garbage that passes between the two games.
import { createRandom } from '@recreo/core';
import type { Writable } from '@recreo/core/authoring';
import { addGarbage } from '../garbage';
import { resolveRules } from '../rules';
import type { GameEvent, State } from '../types';
import type { Attack, MatchEvent, MatchState, Side, SideState } from './types';

/** The most rows that rise at one lock. */
const MAX_RISE = 8;

/** What came of a player's game moving on. */
export interface Turn {
  readonly side: SideState<string>;
  /** The rows to send to the opponent. */
  readonly rows: number;
}

/**
 * Takes in a game's next state and the events that led to it, of which at most one is a lock. An
 * attack cancels incoming garbage, and a lock that clears nothing lets that garbage rise.
 */
export function takeTurn(
  player: Side,
  side: SideState<string>,
  game: State<string>,
  happened: readonly GameEvent<string>[],
  events: MatchEvent<string>[] | undefined,
): Turn {
  addEvents(player, happened, events);
  const cleared = happened.find((event) => event.type === 'cleared');
  if (cleared?.attack) {
    const { taken, rest } = takeRows(side.incoming, cleared.attack, game.ticks);
    const cancelled = taken.reduce((sum, { rows }) => sum + rows, 0);
    const rows = cleared.attack - cancelled;
    events?.push({ type: 'attacked', player, rows, cancelled });
    return { side: { game, incoming: rest, sent: side.sent + cleared.attack }, rows };
  }
  const rises = side.incoming.length > 0 && !cleared && happened.some(isLock);
  if (!rises) return { side: { game, incoming: side.incoming, sent: side.sent }, rows: 0 };

  const { taken, rest } = takeRows(side.incoming, MAX_RISE, game.ticks);
  const added: GameEvent<string>[] = [];
  const risen = taken.reduce(
    (now, attack) => addGarbage(resolveRules(now), now, attack, added),
    game,
  );
  addEvents(player, added, events);
  return { side: { game: risen, incoming: rest, sent: side.sent }, rows: 0 };
}

/** The match after a turn of each player. Attacks made on the same tick pass each other. */
export function exchange(match: MatchState<string>, first: Turn, second: Turn): MatchState<string> {
  if (first.rows + second.rows === 0) return withSides(match, [first.side, second.side]);
  const random = createRandom(match.random);
  const { garbageDelay } = match;
  const { columns } = resolveRules(first.side.game);
  const receive = ({ side }: Turn, sender: Turn, player: Side): SideState<string> => {
    const { rows } = sender;
    if (rows === 0) return side;
    // A delayed attack has a generator of its own, so its hole is the same whoever moved first.
    const attack = garbageDelay
      ? {
          rows,
          hole: createRandom([match.random, player, sender.side.sent].join()).int(columns),
          due: side.game.ticks + garbageDelay,
        }
      : { rows, hole: random.int(columns) };
    return { ...side, incoming: [...side.incoming, attack] };
  };
  const players = [receive(first, second, 0), receive(second, first, 1)] as const;
  return withSides(match, players, random.state());
}

/** Field by field, as in `draftOf`. */
function withSides(
  match: MatchState<string>,
  players: MatchState<string>['players'],
  random = match.random,
): MatchState<string> {
  const { variant, garbageDelay, lastTick } = match;
  const next: Writable<MatchState<string>> = variant
    ? { variant, players, random }
    : { players, random };
  if (garbageDelay) next.garbageDelay = garbageDelay;
  if (lastTick) next.lastTick = lastTick;
  return next;
}

export const hasArrived = ({ due = 0 }: Attack, now: number): boolean => due <= now;

/** Splits up to `count` rows off the attacks that have arrived. The two parts of one keep its hole. */
function takeRows(attacks: readonly Attack[], count: number, now: number) {
  const taken: Attack[] = [];
  for (const [index, attack] of attacks.entries()) {
    const { rows, hole } = attack;
    if (count === 0 || !hasArrived(attack, now)) return { taken, rest: attacks.slice(index) };
    taken.push({ rows: Math.min(rows, count), hole });
    if (rows > count) {
      return { taken, rest: [{ ...attack, rows: rows - count }, ...attacks.slice(index + 1)] };
    }
    count -= rows;
  }
  return { taken, rest: [] };
}

const isLock = ({ type }: GameEvent<string>) => type === 'locked';

/** The end of a game is reported once, as the end of the match. */
function addEvents(
  player: Side,
  happened: readonly GameEvent<string>[],
  events: MatchEvent<string>[] | undefined,
) {
  for (const event of happened) {
    if (!events || event.type === 'gameOver') continue;
    // Nobody else has seen it, and a spread would take longer than the move.
    const own = event as typeof event & { player: Side };
    own.player = player;
    events.push(own);
  }
}
