import { GameError } from '@recreo/core';
import { CONWAY } from '../rule';
import type { Notes } from './notes';

/** In LifeHistory and LifeSuper this state is a wall, which kills the cells beside it. */
const WALL = 6;

/**
 * Gives the function that turns a state as a file has it into a state of the file's rule. With
 * `hasColors`, a state that the rule lacks is the colour of a live cell, as MCell's are in Golly.
 */
export function stateReader(
  notes: Notes,
  hasColors = false,
): (written: number, line: number) => number {
  const { rule = CONWAY, hasMarks } = notes.world ?? {};
  if (hasMarks) notes.warn('The marks and history were dropped, and only the live cells kept.');
  return (written, line) => {
    if (hasMarks && written === WALL)
      notes.warn('Its grey walls were dropped, so it may run differently.');
    if (hasMarks) return written & 1;
    if (written < rule.states) return written;
    if (hasColors) {
      notes.warn('The colours of the cells were dropped, and each is simply alive.');
      return 1;
    }
    const message = `A cell in state ${written} needs a rule with more than ${rule.states === 2 ? 'two' : rule.states} states, not ${rule.name}.`;
    throw new GameError('unsupported', message, line);
  };
}
