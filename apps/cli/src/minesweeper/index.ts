import { Option, type Command } from 'commander';
import { examples, oneOf, wholeNumber } from '../common/arguments';
import type { AnalyzeFlags } from './analyze';
import type { GenerateFlags } from './generate';

const MAX_BOARDS = 1_000_000;

/** Adds `recreo minesweeper`. */
export function register(program: Command): void {
  const minesweeper = program
    .command('minesweeper')
    .description('analyse Minesweeper positions and deal boards')
    .addHelpText('after', examples(['recreo minesweeper analyze game.mine', 'Find the best move']));
  registerAnalyze(minesweeper);
  registerGenerate(minesweeper);
}

const firstClickOption = () =>
  new Option('--first-click <rule>', 'opening (the cell and its neighbours are clear) or safe')
    .argParser(oneOf(['opening', 'safe']))
    .default('opening');

function registerAnalyze(minesweeper: Command): void {
  minesweeper
    .command('analyze')
    .description("print each cell's chance of a mine, the best move and why it is safe")
    .argument('<file>', 'a .mine position, or - for standard input')
    .addOption(firstClickOption())
    .option(
      '--row <number>',
      'explain the cell in this row, from 1, rather than the best move',
      wholeNumber(1),
    )
    .option('--column <number>', 'its column', wholeNumber(1))
    .option('--budget <steps>', 'the most work to spend on counting layouts', wholeNumber(1))
    .option(
      '--json',
      'print the probabilities, the safe cells, the best move and the reason, counted from 0',
    )
    .addHelpText(
      'after',
      examples(
        ['recreo minesweeper analyze game.mine', 'Show the chances and the best move'],
        ['recreo minesweeper analyze game.mine --row 3 --column 7', 'Ask why a cell is certain'],
        ["printf '5x1x2\\nH1HHH\\n' | recreo minesweeper analyze - --json", 'Ask from a script'],
      ),
    )
    .action(async (file: string, flags: AnalyzeFlags) =>
      (await import('./analyze')).analyze(file, flags),
    );
}

function registerGenerate(minesweeper: Command): void {
  const difficulty = new Option('-d, --difficulty <name>', 'easy, medium or hard (the default)')
    .argParser(oneOf(['easy', 'medium', 'hard']))
    .conflicts(['rows', 'columns', 'mines']);
  minesweeper
    .command('generate')
    .description('deal boards, as rows of * and . or as MBF')
    .addOption(difficulty)
    .option('--rows <number>', 'the height of a custom board', wholeNumber(1))
    .option('--columns <number>', 'its width', wholeNumber(1))
    .option('--mines <number>', 'its mines', wholeNumber())
    .option('--no-guess', 'deal boards that deduction alone clears from the first click')
    .addOption(firstClickOption())
    .option(
      '--row <number>',
      'the row of the first click, from 1 (default: the middle)',
      wholeNumber(1),
    )
    .option('--column <number>', 'its column', wholeNumber(1))
    .option('-s, --seed <seed>', 'any text; board N of several uses SEED-N (default: a random one)')
    .option('-n, --count <number>', 'how many boards', wholeNumber(1, MAX_BOARDS), 1)
    .option(
      '-f, --format <format>',
      'text or mbf (default: mbf if the output ends in .mbf)',
      oneOf(['text', 'mbf']),
    )
    .option('-o, --output <file>', 'where to write', '-')
    .addOption(
      new Option('--json', 'write a line a board, with its seed, first click and 3BV').conflicts(
        'format',
      ),
    )
    .addHelpText(
      'after',
      examples(
        [
          'recreo minesweeper generate --no-guess -o hard.mbf',
          'Deal a hard board that needs no guess',
        ],
        [
          'recreo minesweeper generate --rows 8 --columns 8 --mines 10 --seed 7',
          'Deal a custom board',
        ],
        ['recreo minesweeper generate -n 1000 --json | jq .threeBV', 'List the 3BV of many'],
      ),
    )
    .action(async (flags: GenerateFlags) => (await import('./generate')).generate(flags));
}
