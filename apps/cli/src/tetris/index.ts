import type { PlayerOptions } from '@recreo/tetris/solver';
import type { Command } from 'commander';
import { examples, oneOf, wholeNumber } from '../common/arguments';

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
    .option(
      '--style <style>',
      'attack, or score for tetrises alone',
      oneOf(['attack', 'score']),
      'attack',
    )
    .option('--strength <n>', 'how well it attacks, from 1 to 10 (default: 8)', wholeNumber(1, 10))
    .addHelpText('after', usage)
    .action(async (flags: PlayerOptions) => (await import('./bot')).bot(flags));
}
