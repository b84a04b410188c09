import { Argument, type Command } from 'commander';
import { examples, jsonObject, oneOf, wholeNumber } from '../common/arguments';
import type { EnvFlags, EnvGame } from './serve';

const GAMES: readonly EnvGame[] = [
  'samegame',
  'tetris',
  'minesweeper',
  'arkanoid',
  'tetris-research',
];

/** Adds `recreo env`. */
export function register(program: Command): void {
  program
    .command('env')
    .description('serve a learning environment over standard input and output, in binary')
    .addArgument(new Argument('<game>', GAMES.join(', ')).argParser(oneOf(GAMES)))
    .option('-n, --count <n>', 'how many games to step together (default: 1)', wholeNumber(1))
    .option('--options <json>', "the game's options, without a seed", jsonObject)
    .option(
      '--actions <kind>',
      'for tetris: keys (the default) or placements',
      oneOf(['keys', 'placements']),
    )
    .option(
      '--ticks-per-step <n>',
      'the ticks after each action (default: 1, or 0 for placements)',
      wholeNumber(),
    )
    .option('--max-steps <n>', 'truncate an episode after this many steps', wholeNumber(1))
    .option('--spec', 'print the sizes of observations and actions as JSON, and serve nothing')
    .addHelpText(
      'after',
      examples(
        ['recreo env tetris --count 256', 'What the Python package recreo_gym starts'],
        ['recreo env tetris --actions placements --spec', 'See what an agent would be given'],
      ),
    )
    .action(async (game: EnvGame, flags: EnvFlags) => (await import('./serve')).serve(game, flags));
}
