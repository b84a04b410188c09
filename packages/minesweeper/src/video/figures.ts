import type { Replay } from '@recreo/core';
import { findMarks, isNumber, MINE, SAFE } from '../board';
import { gridOf } from '../grid';
import { TICKS_PER_SECOND } from '../rules';
import { threeBV } from '../three-bv';
import type { State } from '../types';
import { movesOf, replayOf } from './moves';
import type { Clicks, Video } from './types';

/** The figures that players rank a game by. A ratio is null if there is nothing to divide by. */
export interface Figures {
  /** Null in a game without a clock. */
  readonly milliseconds: number | null;
  /** The fewest reveals that clear the board: 0 until its mines are laid. */
  readonly threeBV: number;
  /** How many of those were done. An opening counts once all its cells are revealed. */
  readonly solved: number;
  /** `solved` for each second. */
  readonly threeBVPerSecond: number | null;
  readonly clicks: Clicks & {
    readonly total: number;
    /** Those of the total that changed nothing. */
    readonly wasted: number;
  };
  /** `solved` for each click, also known as IOE. Only chords can take it above 1. */
  readonly efficiency: number | null;
}

const KINDS = { reveal: 'left', flag: 'right', chord: 'chord' } as const;

/**
 * The figures of a replay, or of a video with its exact time and all its clicks.
 *
 * @throws as `fromReplay` does, if the replay does not verify.
 */
export function figuresOf(game: Replay | Video): Figures {
  const { replay, end } = replayOf(game);
  // The option `start` makes a click for the player.
  const given = replay.options.start ? 1 : 0;
  const counted = { left: given, right: 0, chord: 0 };
  let useful = given;
  for (const { action, before, after } of movesOf(replay)) {
    counted[KINDS[action.type]]++;
    if (after !== before) useful++;
  }
  const ticked = end.ticks === undefined ? null : (end.ticks * 1000) / TICKS_PER_SECOND;
  const { clicks, milliseconds } =
    'replay' in game ? game : { clicks: counted, milliseconds: ticked };

  const total = clicks.left + clicks.right + clicks.chord;
  const whole = end.layout ? threeBV(end.layout, end.variant) : 0;
  const solved = end.layout ? whole - unsolved(end) : 0;
  return {
    milliseconds,
    threeBV: whole,
    solved,
    threeBVPerSecond: milliseconds ? solved / (milliseconds / 1000) : null,
    clicks: { ...clicks, total, wasted: total - useful },
    efficiency: total > 0 ? solved / total : null,
  };
}

/** The openings that have a hidden cell, and the hidden safe cells that are in none. */
function unsolved({ board, layout, variant }: State): number {
  const grid = gridOf(board, variant);
  const safe = findMarks(layout!, SAFE);
  const isZero = new Uint8Array(grid.length);
  for (const at of safe)
    isZero[grid.cellAt(at.row, at.column)] = +(grid.count(layout!, at, MINE) === 0);

  const isUncounted = isZero.slice();
  let count = 0;
  for (const { row, column } of safe) {
    if (isNumber(board[row]![column]!)) continue;
    const cell = grid.cellAt(row, column);
    const zeros = isZero[cell] ? [cell] : grid.neighboursWith(isZero, 1, cell);
    if (zeros.length === 0) count++;
    for (const zero of zeros) {
      if (!isUncounted[zero]) continue;
      grid.erase(isUncounted, zero);
      count++;
    }
  }
  return count;
}
