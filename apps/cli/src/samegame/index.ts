import { availableParallelism } from 'node:os';
import { VARIANTS, type Variant } from '@recreo/samegame';
import { Option, type Command } from 'commander';
import { examples, jsonObject, oneOf, positiveNumber, wholeNumber } from '../common/arguments';
import type { GradeFlags } from './grade';
import type { PlayFlags } from './play';
import { LANGUAGES } from './play/messages';
import type { SolveFlags } from './solve';

const MAX_THREADS = 256;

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

function registerSolve(samegame: Command): void {
  samegame
    .command('solve')
    .description('search for the best game; Ctrl-C prints the best so far')
    .argument('<file>', 'a state, a history or a replay to carry on from, or -')
    .option('--seconds <s>', 'how long to search', positiveNumber(), 10)
    .addOption(
      new Option('--positions <n>', 'how many to search instead, for a result that repeats')
        .argParser(wholeNumber(1))
        .conflicts('seconds'),
    )
    .addOption(
      new Option('--threads <n>', 'how many searches run side by side')
        .argParser(wholeNumber(1, MAX_THREADS))
        .default(Math.min(availableParallelism(), MAX_THREADS), 'one for each core'),
    )
    .option('--max-memory <MB>', 'the most that the searches take in all', wholeNumber(1), 1024)
    .option('-s, --seed <seed>', 'another seed tries other games', '0')
    .addOption(variantOption())
    .option('--history <file>', 'write the game as a history, or - to print only that')
    .option('--json', 'print the score and the moves, counted from 0 at the top left')
    .addHelpText(
      'after',
      examples(
        ['recreo samegame solve board.txt', 'Search for ten seconds on every core'],
        ['recreo samegame solve board.txt --seconds 60 --history best.txt', 'Keep the game'],
        [
          'recreo samegame solve - --positions 1e7 --threads 2 --json < board.txt',
          'Get the same answer on any machine',
        ],
      ),
    )
    .action(async (file: string, flags: SolveFlags) =>
      (await import('./solve')).solve(file, flags),
    );
}

function registerGrade(samegame: Command): void {
  samegame
    .command('grade')
    .description("check students' six functions; it runs their code with your permissions")
    .argument('<files...>', 'JavaScript modules that export the functions')
    .option('--timeout <s>', 'for loading a module, and for each function', positiveNumber(), 10)
    .option('--boards <n>', 'how many random boards to try', wholeNumber(0, 100_000), 100)
    .option('-s, --seed <seed>', 'another seed tries other boards', '0')
    .option('--json', 'print a list with a report for each file')
    .addHelpText(
      'after',
      examples(
        ['recreo samegame grade solution.js', 'See the smallest board that each function fails on'],
        ['recreo samegame grade handed-in/*.js --json > marks.json', 'Grade a class'],
      ),
    )
    .action(async (files: string[], flags: GradeFlags) =>
      (await import('./grade')).grade(files, flags),
    );
}

/** `--variant`, which takes the name of a ready one, or JSON for the engine to check. */
function variantOption(): Option {
  const names = Object.keys(VARIANTS) as (keyof typeof VARIANTS)[];
  const about = `another scoring: ${names.join(', ')}, or JSON such as '{"bonus":0}'`;
  return new Option('--variant <variant>', about).argParser((text): Variant =>
    text.includes('{') ? jsonObject(text) : VARIANTS[oneOf(names)(text)],
  );
}
