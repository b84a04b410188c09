import { availableParallelism } from 'node:os';
import { Option, type Command } from 'commander';
import { positiveNumber, wholeNumber } from '../common/arguments';
import { examples } from '../common/help';
import type { SolveFlags } from './solve';
import { variantOption } from './variant-option';

const MAX_THREADS = 256;

/** Adds `recreo samegame solve`. */
export function registerSolve(samegame: Command): void {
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
