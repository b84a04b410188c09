import { Option, type Command } from 'commander';
import { oneOf, wholeNumber } from '../common/arguments';
import { examples } from '../common/help';
import { registerGrade } from './grade-command';
import type { PlayFlags } from './play';
import { LANGUAGES } from './play/language';
import { registerSolve } from './solve-command';
import { variantOption } from './variant-option';

/** Adds `recreo samegame`. */
export function register(program: Command): void {
  const samegame = program
    .command('samegame')
    .description('play or solve SameGame, or grade it as an exercise')
    .addHelpText(
      'after',
      examples(
        ['recreo samegame play', 'Play in this terminal'],
        ['recreo samegame solve board.txt', 'Search for a high score'],
        ['recreo samegame grade solution.js', "Check a student's six functions"],
      ),
    );
  registerPlay(samegame);
  registerSolve(samegame);
  registerGrade(samegame);
}

function registerPlay(samegame: Command): void {
  samegame
    .command('play')
    .description('play in the terminal; h shows the keys')
    .argument('[file]', 'a state, a history or a replay to carry on from, or -')
    .addOption(
      new Option('-d, --difficulty <level>', 'easy (5 × 6), medium (10 × 15) or hard (15 × 20)')
        .argParser(oneOf(['easy', 'medium', 'hard']))
        .conflicts(['rows', 'columns']),
    )
    .option('--rows <n>', 'the height of the board, with --columns', wholeNumber(1))
    .option('--columns <n>', 'the width of the board, with --rows', wholeNumber(1))
    .option('--colors <n>', 'from 2 to 9 (default: 4)', wholeNumber(2, 9))
    .option('--clearable', 'deal a board that can be emptied')
    .option('-s, --seed <seed>', 'the same seed deals the same board')
    .addOption(variantOption())
    .option('--lang <code>', "en, es or ca (default: the locale's)", oneOf(LANGUAGES))
    .addHelpText(
      'after',
      examples(
        ['recreo samegame play', 'Choose a game on the start screen'],
        ['recreo samegame play --rows 8 --columns 12 --seed 7', 'Go straight to a board'],
        ['recreo samegame play --variant jawbreaker', 'Score n (n − 1) for a block of n'],
        ['recreo samegame play saved.txt --lang ca', 'Carry on from a file, in Catalan'],
      ),
    )
    .action(async (file: string | undefined, flags: PlayFlags) =>
      (await import('./play')).play(file, flags),
    );
}
