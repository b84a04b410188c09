import { checkChoice } from '@recreo/core/authoring';
import arcade from './built-in/arcade.json' with { type: 'json' };
import classic from './built-in/classic.json' with { type: 'json' };
import { PRESET_GRID } from './field';
import { isOnGrid } from './grid';
import { readPicture, plainLook } from './picture';
import { RULE_NAMES } from './rules';
import type { Brick, GridSize, Level, Rules } from './types';

const FILES = { classic, arcade };

const unpacked: Partial<Record<Rules, readonly Level[]>> = {};

/** The levels that `rules` play unless others are given. They are frozen, as all games share them. */
export function builtInLevels(rules: Rules): readonly Level[] {
  checkChoice('rules', rules, RULE_NAMES, 'invalid-argument');
  return (unpacked[rules] ??= Object.freeze(FILES[rules].levels.map(unpack)));
}

/** The bricks of a built-in level on a variant's grid: centred, and cropped if it is smaller. */
export function fitBuiltIn(bricks: readonly Brick<string>[], size: GridSize): Brick<string>[] {
  const shift = (size.columns - PRESET_GRID.columns) >> 1;
  return bricks
    .map((brick) => ({ ...brick, column: brick.column + shift }))
    .filter(({ row, column }) => isOnGrid(row, column, size));
}

/** These files are ours and tested, so they skip the parser, which an app need not carry. */
function unpack({ name, bricks: rows }: { name: string; bricks: string[] }): Level {
  const bricks = readPicture(rows, (letter, row, column) =>
    Object.freeze({ row, column, ...plainLook(letter)! }),
  );
  return Object.freeze({ name, bricks: Object.freeze(bricks) });
}
