import { GameError } from '@recreo/core';
import { isRecord, mistake } from '@recreo/core/authoring';
import { shapeOf } from '../../pieces';
import type { RecordedGame } from '../../recorded-game';
import type { Piece, View } from '../../types';
import { startOf } from '../placements';
import { findFaults, type FinesseOptions, type FinesseReport } from './faults';
import { fewestKeys, type Finesse, type FinesseTarget } from './route';

/**
 * The fewest key presses that take the piece in play to a placement, from where it is. Holding a
 * key until the piece stops is one press. It throws `impossible` if no keys lead there.
 */
export function finesse(view: View<string>, placement: FinesseTarget): Finesse;
/** The pieces of a game or a replay that were shifted and turned with more presses than they needed. */
export function finesse<Letter extends string = Piece>(
  game: RecordedGame<Letter>,
  options?: FinesseOptions,
): FinesseReport<Letter>;
export function finesse(
  from: View<string> | RecordedGame<string>,
  second?: FinesseTarget | FinesseOptions,
): Finesse | FinesseReport<string> {
  return isRecord(from) && 'board' in from
    ? ofPlacement(from as View<string>, second as FinesseTarget)
    : findFaults(from as RecordedGame<string>, second as FinesseOptions | undefined);
}

function ofPlacement(view: View<string>, target: FinesseTarget): Finesse {
  const start = startOf(view);
  if (!start) throw new GameError('impossible', 'There is no piece in play.');
  const { length } = shapeOf(start.rules, start.active).cells;
  const cells: unknown = isRecord(target) && target.cells;
  if (!Array.isArray(cells) || cells.length !== length || !cells.every(isRecord)) {
    throw mistake('invalid-argument', 'A placement', `an object with ${length} cells`, target);
  }
  const route = fewestKeys(start, target);
  if (route) return { keys: route.keys, actions: route.actions };
  throw new GameError('impossible', `No keys bring the ${start.active.piece} to rest there.`);
}
