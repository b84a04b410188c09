import { Option } from 'commander';
import { jsonObject, oneOf, wholeNumber, type Command } from '../common/arguments';

const MAX_BOARDS = 1_000_000;

/** Adds `recreo minesweeper`. */
export function register(program: Command): void {
  const minesweeper = program
    .command('minesweeper')
    .description('analyse Minesweeper positions and games, and deal boards')
    .examples({ 'Find the best move': 'recreo minesweeper analyze game.mine' });
  registerAnalyze(minesweeper);
  registerGenerate(minesweeper);
}

const firstClickOption = () =>
  new Option('--first-click <rule>', 'opening (the cell and its neighbours are clear) or safe')
    .argParser(oneOf(['opening', 'safe']))
    .default('opening');

const NEIGHBOURS = ['square', 'cross', 'knight', 'hex'];

const variantOption = () =>
  new Option(
    '--variant <variant>',
    `what a number counts: ${NEIGHBOURS.join(', ')}, or JSON such as '{"neighbours":"hex","wrap":true}'`,
  ).argParser((text) =>
    text.includes('{') ? jsonObject(text) : { neighbours: oneOf(NEIGHBOURS)(text) },
  );

function registerAnalyze(minesweeper: Command): void {
  minesweeper
    .command('analyze')
    .description("print a position's chances and best move, or a game's figures and guesses")
    .argument(
      '<file>',
      "a .mine position, a game ID of Simon Tatham's Mines, a replay, a recording (AVF, EVF, MVF, RAWVF or RMV), or -",
    )
    .addOption(firstClickOption())
    .addOption(variantOption())
    .option(
      '--row <number>',
      'explain the cell in this row, from 1, rather than the best move',
      wholeNumber(1),
    )
    .option('--column <number>', 'its column', wholeNumber(1))
    .option('--budget <steps>', 'the most work to spend on counting layouts', wholeNumber(1))
    .option('--json', 'print the analysis as JSON, with cells counted from 0')
    .examples({
      'Show the chances and the best move': 'recreo minesweeper analyze game.mine',
      'Ask why a cell is certain': 'recreo minesweeper analyze game.mine --row 3 --column 7',
      'Review a recorded game': 'recreo minesweeper analyze game.avf',
      'Start on a board of Mines': 'recreo minesweeper analyze 7x5:3,0,m993fb0f12',
      'Ask from a script': "printf '5x1x2\\nH1HHH\\n' | recreo minesweeper analyze - --json",
    })
    .runs(async () => (await import('./analyze')).analyze);
}

function registerGenerate(minesweeper: Command): void {
  const difficulty = new Option('-d, --difficulty <name>', 'easy, medium or hard (the default)')
    .argParser(oneOf(['easy', 'medium', 'hard']))
    .conflicts(['rows', 'columns', 'mines', 'shape']);
  const shape = new Option(
    '--shape <file>',
    'rows of . for a cell and - for none, with --mines',
  ).conflicts(['rows', 'columns']);
  minesweeper
    .command('generate')
    .description('deal boards, as rows of * and . or as MBF')
    .addOption(difficulty)
    .option('--rows <number>', 'the height of a custom board', wholeNumber(1))
    .option('--columns <number>', 'its width', wholeNumber(1))
    .option('--mines <number>', 'its mines', wholeNumber())
    .addOption(shape)
    .option('--no-guess', 'deal boards that deduction alone clears from the first click')
    .addOption(firstClickOption())
    .addOption(variantOption())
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
    .examples({
      'Deal a hard board that needs no guess': 'recreo minesweeper generate --no-guess -o hard.mbf',
      'Deal a custom board': 'recreo minesweeper generate --rows 8 --columns 8 --mines 10 --seed 7',
      'Deal a board of hexagons': 'recreo minesweeper generate --variant hex --json',
      'List the 3BV of many': 'recreo minesweeper generate -n 1000 --json | jq .threeBV',
    })
    .runs(async () => (await import('./generate')).generate);
}
