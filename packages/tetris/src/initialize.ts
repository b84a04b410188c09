import { createRandom } from '@recreo/core';
import { checkChoice, checkInteger, checkOptions, checkSeed } from '@recreo/core/authoring';
import { checkBoard, ROWS } from './board';
import { checkQueue, deal } from './deal';
import type { Draft } from './draft';
import { RULE_SETS } from './rules';
import { spawn } from './spawn';
import type { Options, Randomizer, Rules, State } from './types';

export const RULES: readonly Rules[] = ['classic', 'guideline'];
export const RANDOMIZERS: readonly Randomizer[] = ['bag', 'uniform'];

const MAX_START_LEVEL = 1000;

/** Starts a game. If the given board leaves the first piece no room, it is already over. */
export function initialize(options: Options): State {
  const given = checkOptions(options, ['seed', 'rules', 'randomizer', 'level', 'board', 'queue']);
  const { rules: name = 'classic', randomizer = 'bag', level = 1, board = [], queue = '' } = given;
  const rules = checkChoice('rules', name, RULES);
  const game: Draft = {
    rules,
    randomizer: checkChoice('randomizer', randomizer, RANDOMIZERS),
    board: checkBoard(board, ROWS),
    active: null,
    held: null,
    hold: RULE_SETS[rules].hold ? 'ready' : 'off',
    queue: checkQueue(queue, 'invalid-options'),
    bag: '',
    random: createRandom(checkSeed(given.seed)).state(),
    score: 0,
    level: checkInteger('level', level, 1, MAX_START_LEVEL),
    lines: 0,
    combo: 0,
    backToBack: false,
    ticks: 0,
  };
  spawn(game, deal(game), undefined);
  return game;
}
