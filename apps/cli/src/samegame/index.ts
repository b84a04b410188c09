import { VARIANTS, type Variant } from '@recreo/samegame';
import { Option } from 'commander';
import {
  jsonObject,
  oneOf,
  positiveNumber,
  threadsOption,
  wholeNumber,
  type Command,
} from '../common/arguments';
import { LANGUAGES } from './play/messages';

/** Adds `recreo samegame`. */
export function register(program: Command): void {
  const samegame = program
    .command('samegame')
    .description('play or solve SameGame, or grade it as an exercise')
    .examples({
      'Play in this terminal': 'recreo samegame play',
      'Search for a high score': 'recreo samegame solve board.txt',
      "Check a student's six functions": 'recreo samegame grade solution.js',
    });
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
    .examples({
      'Choose a game on the start screen': 'recreo samegame play',
      'Go straight to a board': 'recreo samegame play --rows 8 --columns 12 --seed 7',
      'Score n (n − 1) for a block of n': 'recreo samegame play --variant jawbreaker',
      'Carry on from a file, in Catalan': 'recreo samegame play saved.txt --lang ca',
    })
    .runs(async () => (await import('./play')).play);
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
    .addOption(threadsOption('--threads <n>', 'how many searches run side by side'))
    .option('--max-memory <MB>', 'the most that the searches take in all', wholeNumber(1), 1024)
    .option('-s, --seed <seed>', 'another seed tries other games', '0')
    .addOption(variantOption())
    .option('--history <file>', 'write the game as a history, or - to print only that')
    .option('--json', 'print the score and the moves, counted from 0 at the top left')
    .examples({
      'Search for ten seconds on every core': 'recreo samegame solve board.txt',
      'Keep the game': 'recreo samegame solve board.txt --seconds 60 --history best.txt',
      'Get the same answer on any machine':
        'recreo samegame solve - --positions 1e7 --threads 2 --json < board.txt',
    })
    .runs(async () => (await import('./solve')).solve);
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
    .examples({
      'See the smallest board that each function fails on': 'recreo samegame grade solution.js',
      'Grade a class': 'recreo samegame grade handed-in/*.js --json > marks.json',
    })
    .runs(async () => (await import('./grade')).grade);
}

/** `--variant`, which takes the name of a ready one, or JSON for the engine to check. */
function variantOption(): Option {
  const names = Object.keys(VARIANTS) as (keyof typeof VARIANTS)[];
  const about = `another scoring: ${names.join(', ')}, or JSON such as '{"bonus":0}'`;
  return new Option('--variant <variant>', about).argParser((text): Variant =>
    text.includes('{') ? jsonObject(text) : VARIANTS[oneOf(names)(text)],
  );
}
