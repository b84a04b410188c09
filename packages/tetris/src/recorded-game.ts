// What the tools that study a whole game are given.
import { GameError } from '@recreo/core';
import { isRecord, mistake } from '@recreo/core/authoring';
import { initialize } from './initialize';
import { upgrade } from './kicks';
import { rulesVersion } from './save';
import type { Action, Options, Piece, State } from './types';
import { id as matchId } from './versus/save';

/** A game from its start. A replay is one. */
export interface RecordedGame<Letter extends string = Piece> {
  /** What `initialize` is given. */
  readonly options: Options<Letter>;
  /** What `step` is then given, in order. */
  readonly actions: readonly Action[];
  /** The version of the rules that it was played under: this release's by default. */
  readonly rulesVersion?: number;
}

/** The first state of a game. A match is `unsupported`, in the words of `refusal`. */
export function startRecorded<Letter extends string>(
  game: RecordedGame<Letter>,
  refusal: string,
): State<Letter> {
  const given: unknown = game;
  if (!isRecord(given) || !Array.isArray(given.actions)) {
    throw mistake('invalid-argument', 'A game', '{ options, actions }', given);
  }
  if (given.game === matchId) throw new GameError('unsupported', refusal);
  return initialize<Letter>(upgrade(game.options, game.rulesVersion ?? rulesVersion));
}
