import { jsonObject, wholeNumber, type Command } from '../common/arguments';

/** Adds `recreo verify`. */
export function register(program: Command): void {
  program
    .command('verify')
    .description('play a replay, a history or a recording again, and print its true result')
    .argument(
      '<file>',
      'a replay of any of the games, a SameGame history, a Minesweeper recording, or -',
    )
    .option('--game <name>', 'insist on this game')
    .option('--engine <module>', 'play it on the engine that this module exports')
    .option('--options <json>', 'insist on exactly these options', jsonObject)
    .option(
      '--budget <units>',
      'the most work to do, in moves or ticks (default: 6e6)',
      wholeNumber(),
    )
    .option('--max-actions-per-tick <n>', 'the most actions between two ticks', wholeNumber())
    .option('--json', 'print the verdict as JSON')
    .examples({
      'Exit with 0 if it is valid, and 1 if not': 'recreo verify replay.json',
      'A recording in AVF, EVF, MVF, RAWVF or RMV': 'recreo verify game.avf --json',
      'A game of your own': 'recreo verify replay.json --engine ./lights-out.mjs',
      'Check an upload against the deal that was handed out': `recreo verify - --game tetris --options '{"seed":"k3x9"}' --json`,
    })
    .runs(async () => (await import('./verify')).verify);
}
