import { ENVIRONMENT_GAMES } from '@recreo/simulate/games';
import { jsonObject, wholeNumber, type Command } from '../common/arguments';

/** Adds `recreo env`. */
export function register(program: Command): void {
  program
    .command('env')
    .description('serve a learning environment over standard input and output, in binary')
    .argument('[game]', ENVIRONMENT_GAMES.join(', '))
    .option('--engine <module>', 'serve the game that this module describes')
    .option('-n, --count <n>', 'how many games to step together (default: 1)', wholeNumber(1))
    .option('--options <json>', "the game's options, without a seed", jsonObject)
    .option(
      '--actions <kind>',
      "one of the game's encodings: for tetris, keys (the default) or placements",
    )
    .option(
      '--ticks-per-step <n>',
      'the ticks after each action (default: 1, or 0 for placements)',
      wholeNumber(),
    )
    .option('--max-steps <n>', 'truncate an episode after this many steps', wholeNumber(1))
    .option('--spec', 'print the sizes of observations and actions as JSON, and serve nothing')
    .examples({
      'What the Python package recreo_gym starts': 'recreo env tetris --count 256',
      'See what an agent would be given': 'recreo env tetris --actions placements --spec',
      'A game of your own': 'recreo env --engine ./lights-out.mjs --spec',
    })
    .runs(async () => (await import('./serve')).serve);
}
