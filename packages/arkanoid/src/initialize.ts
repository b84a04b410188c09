import { createRandom, GameError } from '@recreo/core';
import { checkChoice, checkInteger, checkOptions, checkSeed } from '@recreo/core/authoring';
import { builtInLevels } from './built-in';
import { draftOf } from './draft';
import { checkLevels, playableLevels } from './levels';
import { startLevel } from './progress';
import { boundsOf, choiceOf, hasOwnPowerUps, RULE_NAMES, rulesOf } from './rules';
import type { CapsuleKind, Options, State } from './types';

/**
 * Starts a game whose type has the `Keys` of its variant's `powerUps`. Where the variant's type does
 * not show them, give their `Name`: `initialize<string>(options)`.
 */
export function initialize<Name extends string = CapsuleKind, Keys extends string = never>(
  options: Options<NoInfer<Name> | Keys>,
): State<CapsuleKind | NoInfer<Name> | (string extends Keys ? never : Keys)>;
/** Starts a game. The first ball waits on the paddle until `fire` serves it. */
export function initialize(options: Options): State;
export function initialize(options: Options<string>): State<string> {
  const given = checkOptions(options, ['seed', 'rules', 'variant', 'levels', 'level']);
  const { seed, rules: named = 'classic', variant, levels, level = 0 } = given;
  const rules = checkChoice('rules', named, RULE_NAMES);
  const choice = choiceOf(rules, variant);
  const field = boundsOf(choice);

  const all = levels === undefined ? null : checkLevels(levels, choice, 'invalid-options');
  const last = Math.max(0, (all ?? builtInLevels(rules)).length - 1);
  const first = checkInteger('level', level, 0, last);
  const playable = all && playableLevels(all, choice);
  const start = all ? playableLevels(all.slice(0, first), choice).length : first;
  if (playable?.length === start) {
    throw new GameError(
      'invalid-options',
      'None of the levels to play has a brick that a ball can break.',
    );
  }

  const game = draftOf({
    ...choice,
    status: 'playing',
    level: start,
    score: 0,
    lives: rulesOf(choice).lives,
    ticks: 0,
    bricksLeft: 0,
    paddle: { x: field.width / 2, width: 0, direction: 0, target: null, power: null },
    balls: [],
    countdown: null,
    capsules: [],
    shots: [],
    exitOpen: false,
    ...(hasOwnPowerUps(choice) && { active: [] }),
    levels: playable,
    grid: [],
    random: createRandom(checkSeed(seed)).state(),
  });
  startLevel(game);
  game.countdown = null;
  return game;
}
