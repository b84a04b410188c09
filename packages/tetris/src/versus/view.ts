import type { Result, Status } from '@recreo/core';
import type { Writable } from '@recreo/core/authoring';
import type { AnyMove, Piece } from '../types';
import { actions as gameActions, toText as gameText, view as gameView } from '../view';
import { hasArrived } from './exchange';
import { isOver, outcomeOf, SIDES, winnerOf } from './match';
import type { MatchAction, MatchState, MatchView, Side, SideState, SideView } from './types';

const GAP = '    ';

/** Where the match stands, from the side of player 0. A draw is `ended`. */
export function status(match: MatchState<string>): Status {
  return isOver(match) ? outcomeOf(match) : 'playing';
}

/** The rows that player 0 has sent, and the time played. */
export function result({ players: [first] }: MatchState<string>): Result {
  return { score: first.sent, ticks: first.game.ticks };
}

/** The moves that the rules would accept from either player now, and a tick. */
export function actions(match: MatchState<string>): MatchAction[] {
  if (isOver(match)) return [];
  const moves = SIDES.flatMap((player) =>
    gameActions(match.players[player].game)
      .filter((action): action is AnyMove => action.type !== 'tick')
      .map(({ type }) => ({ type, player })),
  );
  return [...moves, { type: 'tick' }];
}

/** What both players may know: their two games, and the garbage that waits, without its holes. */
export function view<Letter extends string = Piece>(match: MatchState<Letter>): MatchView<Letter>;
/** The same for the seven pieces. */
export function view(match: MatchState): MatchView;
export function view(match: MatchState<string>): MatchView<string> {
  const { garbageDelay } = match;
  const players = [sideView(match, 0), sideView(match, 1)] as const;
  const { variant, ticks } = players[0];
  const seen: Writable<MatchView<string>> = {
    players,
    ticks,
    status: status(match),
    winner: winnerOf(match),
  };
  if (garbageDelay) seen.garbageDelay = garbageDelay;
  return variant ? { variant, ...seen } : seen;
}

/** The two games side by side, with a last line that names the winner once the match is over. */
export function toText(match: MatchState<string>): string {
  const left = sideText(match.players[0]);
  const right = sideText(match.players[1]);
  const width = Math.max(...left.map((line) => line.length));
  // Either stack may stand above the field, so the two are lined up from the bottom.
  const lines = Array.from({ length: Math.max(left.length, right.length) }, (_, i) =>
    ((left.at(-1 - i) ?? '').padEnd(width) + GAP + (right.at(-1 - i) ?? '')).trimEnd(),
  ).reverse();
  const winner = winnerOf(match);
  if (isOver(match)) lines.push(winner === null ? 'A draw' : `Player ${winner + 1} wins`);
  return lines.join('\n');
}

function sideView({ players, garbageDelay }: MatchState<string>, side: Side): SideView<string> {
  const { game, incoming, sent } = players[side];
  const arrived = incoming.filter((attack) => hasArrived(attack, game.ticks));
  // The game's view is new, and a spread would take longer than making it.
  const seen = gameView(game) as Writable<SideView<string>>;
  seen.incoming = arrived.map(({ rows }) => rows);
  seen.sent = sent;
  if (garbageDelay)
    seen.arriving = incoming.slice(arrived.length).map(({ rows, due }) => ({ rows, due: due! }));
  return seen;
}

function sideText({ game, incoming, sent }: SideState<string>): string[] {
  const waiting = incoming.reduce((sum, { rows }) => sum + rows, 0);
  return [...gameText(game).split('\n'), `Sent ${sent}  Incoming ${waiting}`];
}
