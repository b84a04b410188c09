import { createRandom, GameError } from '@recreo/core';
import { checkChoice, checkOptions, checkSeed } from '@recreo/core/authoring';
import type { Draft } from './draft';
import { WIDTH } from './field';
import { checkLevels, isPlayable } from './levels';
import { widthWith } from './paddle';
import { startLevel } from './progress';
import { RULE_NAMES, RULES } from './rules';
import type { Level, Options, State } from './types';

/** Starts a game. The first ball waits on the paddle until `fire` serves it. */
export function initialize(options: Options): State {
  const given = checkOptions(options, ['seed', 'rules', 'levels']);
  const { seed, rules: named = 'classic', levels } = given;
  const rules = checkChoice('rules', named, RULE_NAMES);
  const game: Draft = {
    rules,
    status: 'playing',
    level: 0,
    score: 0,
    lives: RULES[rules].lives,
    ticks: 0,
    bricksLeft: 0,
    paddle: { x: WIDTH / 2, width: widthWith(null), direction: 0, target: null, power: null },
    balls: [],
    countdown: null,
    capsules: [],
    shots: [],
    exitOpen: false,
    levels: levels === undefined ? null : playableLevels(levels),
    grid: [],
    random: createRandom(checkSeed(seed)).state(),
  };
  startLevel(game);
  game.countdown = null;
  return game;
}

export function playableLevels(levels: unknown): Level[] {
  const playable = checkLevels(levels, 'invalid-options').filter(isPlayable);
  if (playable.length > 0) return playable;
  throw new GameError('invalid-options', 'None of the levels has a brick that a ball can break.');
}
