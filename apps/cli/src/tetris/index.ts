import { oneOf, wholeNumber, type Command } from '../common/arguments';

/** Adds `recreo tetris`. */
export function register(program: Command): void {
  const usage = {
    'Play it against another bot':
      "recreo simulate tetris-versus -p 'tbp:recreo tetris bot' -p 'tbp:cold-clear-2' --think 0.1",
  };
  program
    .command('tetris')
    .description("let our Tetris bot play in other people's clients")
    .examples(usage)
    .command('bot')
    .description('speak the Tetris Bot Protocol on standard input and output')
    .option(
      '--style <style>',
      'attack, or score for tetrises alone',
      oneOf(['attack', 'score']),
      'attack',
    )
    .option('--strength <n>', 'how well it attacks, from 1 to 10 (default: 8)', wholeNumber(1, 10))
    .examples(usage)
    .runs(async () => (await import('./bot')).bot);
}
