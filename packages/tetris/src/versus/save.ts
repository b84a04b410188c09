import type { Json } from '@recreo/core';
import {
  checkBoolean,
  checkCount,
  checkPresent,
  checkRandomState,
  integerIn,
  listOf,
  openSave,
  recordOf,
  writeSave,
  type SaveFormat,
} from '@recreo/core/authoring';
import { rulesOf } from '../rules';
import { demand, deserialize as loadGame, rulesVersion, serialize as saveGame } from '../save';
import type { Piece } from '../types';
import { checkDelay, endedGames } from './match';
import type { Attack, MatchState, SideState } from './types';

/** A match's name in saves and replays. */
export const id = 'tetris-versus';

/** A match is made of two games, so its rules change with theirs. */
const FORMAT: SaveFormat = { game: id, version: 2, rulesVersion };

/** The most that an attack table can give for one clear. */
const MAX_ATTACK = 500;

/** The match as JSON, with a save of each game inside. Keep it from the players. */
export function serialize({ players, random, garbageDelay, lastTick }: MatchState<string>): Json {
  // Only a delay needs version 2, so earlier releases still open the rest.
  return writeSave(
    { ...FORMAT, version: garbageDelay ? 2 : 1 },
    {
      players: players.map(({ game, incoming, sent }) => ({
        game: saveGame(game),
        incoming,
        sent,
      })),
      random,
      ...(garbageDelay && { garbageDelay, lastTick: lastTick ?? false }),
    },
  );
}

/** Checks a save and gives its match. */
export function deserialize<Letter extends string = Piece>(
  data: unknown,
): MatchState<NoInfer<Letter>>;
/** The same for the seven pieces. */
export function deserialize(data: unknown): MatchState;
export function deserialize(data: unknown): MatchState<string> {
  return openSave(FORMAT, data, (fields, version) => {
    const match = loadMatch(fields, version);
    if (version === 1) return match;
    const checkTiming = recordOf({ garbageDelay: checkDelay, lastTick: checkBoolean });
    const { garbageDelay, lastTick } = checkTiming('state', fields);
    demand(!lastTick || endedGames(match) === 1, 'In the last tick, just one game is over.');
    return { ...match, garbageDelay, ...(lastTick && { lastTick }) };
  });
}

function loadMatch(fields: unknown, version: number): MatchState<string> {
  const garbage = { rows: integerIn(1, MAX_ATTACK), hole: checkCount };
  const attack = version > 1 ? recordOf({ ...garbage, due: checkCount }) : recordOf(garbage);
  const side = recordOf({
    game: checkPresent,
    incoming: listOf<Attack>(attack, 0, Infinity),
    sent: checkCount,
  });
  const checkFields = recordOf({ players: listOf(side, 2, 2), random: checkRandomState });
  const saved = checkFields('state', fields);
  const players = [loadSide(saved.players[0]!), loadSide(saved.players[1]!)] as const;
  const first = players[0].game;
  const second = players[1].game;
  const sameRules = JSON.stringify(rulesOf(first)) === JSON.stringify(rulesOf(second));
  demand(sameRules, 'The two games have different rules.');
  demand(first.ticks === second.ticks, 'The two games have lasted different times.');
  return { ...(first.variant && { variant: first.variant }), players, random: saved.random };
}

function loadSide(
  saved: Omit<SideState<string>, 'game'> & { readonly game?: unknown },
): SideState<string> {
  const game = loadGame(saved.game);
  const { columns } = rulesOf(game);
  demand(game.rules === 'guideline', 'A match is played under the guideline rules.');
  demand(
    saved.incoming.every(({ hole }) => hole < columns),
    'The hole of an attack is off the field.',
  );
  demand(
    saved.incoming.every(({ due = 0 }, i) => due >= (saved.incoming[i - 1]?.due ?? 0)),
    'The attacks are not in the order of their arrival.',
  );
  return { game, incoming: saved.incoming, sent: saved.sent };
}
