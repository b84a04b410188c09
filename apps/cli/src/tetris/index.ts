import type { Command } from 'commander';
import { examples } from '../common/help';

/** Adds `recreo tetris`. */
export function register(program: Command): void {
  const usage = examples([
    "recreo simulate tetris-versus -p 'tbp:recreo tetris bot' -p 'tbp:cold-clear-2' --think 0.1",
    'Play it against another bot',
  ]);
  program
    .command('tetris')
    .description("let our Tetris bot play in other people's clients")
    .addHelpText('after', usage)
    .command('bot')
    .description('speak the Tetris Bot Protocol on standard input and output')
    .addHelpText('after', usage)
    .action(async () => (await import('./bot')).bot());
}
