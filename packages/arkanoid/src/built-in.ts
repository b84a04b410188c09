import { checkChoice } from '@recreo/core/authoring';
import arcade from './built-in/arcade.json' with { type: 'json' };
import classic from './built-in/classic.json' with { type: 'json' };
import { readPicture, standardLook } from './picture';
import { RULE_NAMES } from './rules';
import type { Level, Rules } from './types';

const FILES = { classic, arcade };

const unpacked: Partial<Record<Rules, readonly Level[]>> = {};

/** The levels that `rules` play unless others are given. They are frozen, as all games share them. */
export function builtInLevels(rules: Rules): readonly Level[] {
  checkChoice('rules', rules, RULE_NAMES, 'invalid-argument');
  return (unpacked[rules] ??= Object.freeze(FILES[rules].levels.map(unpack)));
}

/** These files are ours and tested, so they skip the parser, which an app need not carry. */
function unpack({ name, bricks: rows }: { name: string; bricks: string[] }): Level {
  const bricks = readPicture(rows, (letter) => standardLook(letter)!);
  return Object.freeze({
    name,
    bricks: Object.freeze(bricks.map((brick) => Object.freeze(brick))),
  });
}
