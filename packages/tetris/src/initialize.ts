import { createRandom } from '@recreo/core';
import { checkChoice, checkInteger, checkOptions, checkSeed } from '@recreo/core/authoring';
import { checkBoard } from './board';
import { checkQueue, deal } from './deal';
import { draftOf } from './draft';
import { PIECES } from './pieces';
import { checkVariant, resolveRules } from './rules';
import { spawn } from './spawn';
import type { Options, Randomizer, Rules, State } from './types';

export const RULES: readonly Rules[] = ['classic', 'guideline'];
export const RANDOMIZERS: readonly Randomizer[] = ['bag', 'uniform'];

const OPTIONS = [
  'seed',
  'rules',
  'variant',
  'randomizer',
  'level',
  'board',
  'queue',
  'held',
] as const;
const MAX_START_LEVEL = 1000;

/** Starts a game. If the given board leaves the first piece no room, it is already over. */
export function initialize(options: Options): State {
  const given = checkOptions(options, OPTIONS);
  const { rules: name = 'classic', randomizer = 'bag', level = 1, board = [], queue = '' } = given;
  const choice = {
    rules: checkChoice('rules', name, RULES),
    ...(given.variant !== undefined && { variant: checkVariant(given.variant) }),
  };
  const rules = resolveRules(choice);
  const game = draftOf({
    randomizer: checkChoice('randomizer', randomizer, RANDOMIZERS),
    board: checkBoard(board, rules.columns, rules.rows),
    active: null,
    held: checkChoice('held', given.held ?? null, rules.hold ? [null, ...PIECES] : [null]),
    hold: rules.hold ? 'ready' : 'off',
    queue: checkQueue(queue, 'invalid-options'),
    bag: '',
    random: createRandom(checkSeed(given.seed)).state(),
    score: 0,
    level: checkInteger('level', level, 1, MAX_START_LEVEL),
    lines: 0,
    combo: 0,
    backToBack: false,
    ticks: 0,
    ...choice,
  });
  spawn(rules, game, deal(rules, game), undefined);
  return game;
}
