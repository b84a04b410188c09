// A replay has moves and their times, but no keys. So the presses are worked out: a shift that comes
// just when a held key would have repeated is taken to be that, and any other to be a new press.
import type { Position } from '@recreo/core';
import { checkOptions } from '@recreo/core/authoring';
import { createKeyRepeat, type KeyRepeat, type KeyRepeatOptions } from '../../key-repeat';
import { startRecorded, type RecordedGame } from '../../recorded-game';
import { resolveRules } from '../../rules';
import { spawnPiece } from '../../spawn';
import { transition } from '../../transition';
import type { Piece } from '../../types';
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
  let presses = new Presses(keyRepeat);

  for (const action of game.actions) {
    const { board, ticks } = state;
    const next = transition(state, action);
    state = next.state;
    for (const event of next.events) {
      if (event.type === 'shifted') presses.shift(event.columns, ticks);
      if (event.type === 'rotated') presses.turn(action.type as KeyPress, ticks);
      if (event.type === 'locked') {
        const { piece, cells } = event;
        const pressed = presses.keys;
        // Garbage may have risen into its spawn. A piece that nobody touched needs no search.
        const active = pressed.length > 0 && spawnPiece(rules, board, piece);
        const route = active && fewestKeys({ rules, board, active }, event);
        const fewest = route ? route.keys.filter((key) => !key.endsWith('Drop')) : pressed;
        if (fewest.length < pressed.length) {
          faults.push({ index: pieces, piece, cells, pressed, fewest });
        }
        pieces++;
      }
      if (event.type === 'locked' || event.type === 'held') presses = new Presses(keyRepeat);
    }
  }
  const extraPresses = faults.reduce((sum, it) => sum + it.pressed.length - it.fewest.length, 0);
  return { pieces, faults, extraPresses };
}

/** The presses that would make one piece's shifts and turns. */
class Presses {
  readonly keys: KeyPress[] = [];
  /** The last shift, and the place in `keys` of the press that made it. */
  private last?: { columns: -1 | 1; tick: number; index: number; isRepeat: boolean };
  private turnedAt = -Infinity;

  constructor(private readonly keyRepeat: KeyRepeat) {}

  shift(columns: -1 | 1, tick: number): void {
    const isRepeat = this.isRepeat(columns, tick);
    const index = isRepeat ? this.last!.index : this.keys.length;
    if (columns < 0) this.keys[index] = isRepeat ? 'dasLeft' : 'left';
    else this.keys[index] = isRepeat ? 'dasRight' : 'right';
    this.last = { columns, tick, index, isRepeat };
  }

  turn(key: KeyPress, tick: number): void {
    this.keys.push(key);
    this.turnedAt = tick;
  }

  private isRepeat(columns: -1 | 1, tick: number): boolean {
    const { last, turnedAt } = this;
    if (last?.columns !== columns) return false;
    const { delay, interval } = this.keyRepeat;
    // A key that is held at the wall moves the piece again once a turn has made room.
    const since = last.isRepeat ? Math.max(last.tick, turnedAt) : last.tick;
    if (tick - since <= Math.ceil(interval)) return true;
    // A program may repeat keys before each tick or after it.
    const early = Math.ceil(delay) - (tick - last.tick);
    return !last.isRepeat && (early === 0 || early === 1);
  }
}
