// The check of a variant, and of whether it suits a board.
import { GameError } from '@recreo/core';
import { checkBoolean, checkChoice, checkInteger, fieldsOf, listOf } from '@recreo/core/authoring';
import { neighbourhoodOf, type Neighbourhood } from './neighbourhood';
import { rulesOf } from './rules';
import type { Neighbours, Offset, RuleSet, State } from './types';

/** A number is one digit, and 9 is no mark. */
const MAX_NEIGHBOURS = 8;
/** The most rows, and the most columns, between a cell and its neighbour. */
const MAX_REACH = 16;

/** Checks a variant, and gives the fields that it adds to a new game on this board. */
export function variantFields(
  value: unknown,
  board: readonly string[],
): Pick<State, 'variant' | 'ticks'> {
  if (value === undefined) return {};
  const variant = fieldsOf<Required<RuleSet>>({
    clock: checkBoolean,
    questionMarks: checkBoolean,
    neighbours: checkNeighbours,
    wrap: checkBoolean,
  })('variant', value);
  if (variant.wrap) checkWrap(neighbourhoodOf(board, variant));
  return rulesOf({ variant }).clock ? { variant, ticks: 0 } : { variant };
}

function checkNeighbours(name: string, value: unknown): Neighbours {
  if (!Array.isArray(value)) return checkChoice(name, value, ['square', 'cross', 'knight', 'hex']);
  // Adding 0 turns the -0 of a negated offset into the 0 that JSON would make of it.
  const checkStep = (name: string, step: unknown) =>
    checkInteger(name, step, -MAX_REACH, MAX_REACH) + 0;
  const offsets = listOf(listOf(checkStep, 2, 2), 1, MAX_NEIGHBOURS)(name, value) as Offset[];
  const keys = offsets.map(String);
  offsets.forEach(([down, right], i) => {
    const refuse = (fault: string) => invalid(`${name}[${i}], [${keys[i]}], ${fault}`);
    if (!down && !right) throw refuse('is the cell itself');
    if (keys.indexOf(keys[i]!) < i) throw refuse('is there twice');
    if (!keys.includes(String([-down, -right]))) throw refuse('lacks its opposite');
  });
  return offsets;
}

/** With the edges joined all cells are alike, so one stands for them. */
function checkWrap(neighbourhood: Neighbourhood): void {
  const { rows, columns, offsets, staggered } = neighbourhood;
  const places = new Set([0]);
  neighbourhood.forEach({ row: 0, column: 0 }, (row, column) => places.add(row * columns + column));
  const refuse = (need: string) => invalid(`variant.wrap needs ${need}, not ${rows} × ${columns}`);
  if (places.size <= offsets.length) throw refuse('room for distinct neighbours');
  if (staggered && rows % 2) throw refuse('an even number of rows of hexagons');
}

const invalid = (message: string) => new GameError('invalid-options', `${message}.`);
