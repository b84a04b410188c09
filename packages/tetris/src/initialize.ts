import { createRandom } from '@recreo/core';
import {
  checkChoice,
  checkInteger,
  checkOptions,
  checkSeed,
  mistake,
} from '@recreo/core/authoring';
import { checkBoard } from './board';
import { checkQueue, deal } from './deal';
import { draftOf } from './draft';
import { checkVariant, resolveRules } from './rules';
import { spawn } from './spawn';
import type { Options, Piece, Pieces, Randomizer, Rules, RuleSet, State } from './types';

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

/** Starts a game with a variant's own pieces, whose letters are then the type of its pieces. */
export function initialize<Letter extends string = Piece>(
  options: Options<NoInfer<Letter>> & { readonly variant: { readonly pieces: Pieces<Letter> } },
): State<Letter>;
/** The same where the variant's type does not show its letters: `initialize<string>(options)`. */
export function initialize<Letter extends string = Piece>(
  options: Options<NoInfer<Letter>>,
): State<NoInfer<Letter>>;
/** Starts a game. If the given board leaves the first piece no room, it is already over. */
export function initialize(options: Options): State;
export function initialize(options: Options<string>): State<string> {
  const given = checkOptions(options, OPTIONS);
  const { rules: name = 'classic', randomizer = 'bag', level = 1, board = [], queue = '' } = given;
  const choice = {
    rules: checkChoice('rules', name, RULES),
    ...(given.variant !== undefined && { variant: checkVariant(given.variant) }),
  };
  const rules = resolveRules(choice);
  const game = draftOf({
    randomizer: checkChoice('randomizer', randomizer, RANDOMIZERS),
    board: checkBoard(rules, board, rules.rows),
    active: null,
    held: checkChoice('held', given.held ?? null, rules.hold ? [null, ...rules.letters] : [null]),
    hold: rules.hold ? 'ready' : 'off',
    queue: checkQueue(rules, queue, 'invalid-options'),
    bag: '',
    random: createRandom(checkSeed(given.seed)).state(),
    score: 0,
    level: checkInteger('level', level, 1, MAX_START_LEVEL),
    lines: 0,
    combo: 0,
    backToBack: false,
    ticks: 0,
    ...choice,
    ...countersOf(rules),
  });
  if (rules.finiteQueue && queue === '') {
    throw mistake('invalid-options', 'queue', 'at least one piece under finiteQueue', queue);
  }
  spawn(rules, game, deal(rules, game), undefined);
  return game;
}

/** The counters that only some rules keep, so that the states of all others are without them. */
export const countersOf = ({ entryDelay, clearDelay, goal }: Required<RuleSet>) => ({
  ...(entryDelay + clearDelay > 0 && { delay: 0 }),
  ...(goal?.pieces && { pieces: 0 }),
  ...(goal?.perfectClears && { perfectClears: 0 }),
});
