import type { Position } from '@recreo/core';
import { checkOptions } from '@recreo/core/authoring';
import { createKeyRepeat, type KeyRepeatOptions } from '../../key-repeat';
import { shift } from '../../movement';
import { startRecorded, type RecordedGame } from '../../recorded-game';
import { resolveRules } from '../../rules';
import { spawnPiece } from '../../spawn';
import { transition } from '../../transition';
import type { Piece } from '../../types';
import { pressesOf, type Movement } from './presses';
import { fewestKeys, type KeyPress } from './route';

/** How a game's keys were set. */
export interface FinesseOptions {
  /** The player's key repeat, by which a held key is told from taps: the usual one by default. */
  readonly keyRepeat?: KeyRepeatOptions;
}

/** A piece that took more presses than it needed. Only shifts and turns are listed and counted. */
export interface FinesseFault<Letter extends string = Piece> {
  /** How many pieces locked before it. */
  readonly index: number;
  readonly piece: Letter;
  readonly cells: readonly Position[];
  /** Since it appeared, or came out of the hold. */
  readonly pressed: readonly KeyPress[];
  readonly fewest: readonly KeyPress[];
}

/** A game's finesse. */
export interface FinesseReport<Letter extends string = Piece> {
  /** How many locked. */
  readonly pieces: number;
  readonly faults: readonly FinesseFault<Letter>[];
  /** The presses that those faults wasted. */
  readonly extraPresses: number;
}

export function findFaults(
  game: RecordedGame<string>,
  options: FinesseOptions = {},
): FinesseReport<string> {
  checkOptions(options, ['keyRepeat']);
  const keyRepeat = createKeyRepeat(options.keyRepeat);
  let state = startRecorded(game, 'Finesse is counted for a game of one player, not a match.');
  const rules = resolveRules(state);
  const faults: FinesseFault<string>[] = [];
  let pieces = 0;
  let movements: Movement[] = [];

  for (const action of game.actions) {
    const { board, ticks } = state;
    const next = transition(state, action);
    state = next.state;
    for (const event of next.events) {
      if (event.type === 'shifted' || event.type === 'rotated') {
        const { active } = state;
        const isStopped =
          'columns' in event && !(active && shift(rules, board, active, event.columns));
        movements.push({ key: action.type as KeyPress, tick: ticks, isStopped });
      }
      if (event.type === 'locked') {
        const { piece, cells } = event;
        const pressed = pressesOf(movements, keyRepeat);
        // Garbage may have risen into its spawn. A piece that nobody touched needs no search.
        const active = pressed.length > 0 && spawnPiece(rules, board, piece);
        const route = active && fewestKeys({ rules, board, active }, event);
        const fewest = route ? route.keys.filter((key) => !key.endsWith('Drop')) : pressed;
        if (fewest.length < pressed.length) {
          faults.push({ index: pieces, piece, cells, pressed, fewest });
        }
        pieces++;
      }
      if (event.type === 'locked' || event.type === 'held') movements = [];
    }
  }
  const extraPresses = faults.reduce((sum, it) => sum + it.pressed.length - it.fewest.length, 0);
  return { pieces, faults, extraPresses };
}
