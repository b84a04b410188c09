import { ENVIRONMENT_GAMES } from '@recreo/simulate/games';
import { jsonObject, positiveNumber, wholeNumber, type Command } from '../common/arguments';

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
      "one of the game's encodings: keys or placements, for tetris and its match",
    )
    .option(
      '--ticks-per-step <n>',
      'the ticks after each action (default: 1; for placements 0, or 30 in a match)',
      wholeNumber(),
    )
    .option('--max-steps <n>', 'truncate an episode after this many steps', wholeNumber(1))
    .option('--agents <n>', 'in a match: 2 to play both sides (default: 1)', wholeNumber(1, 2))
    .option('--opponent <name>', "in a match: one of the game's players (default: the first)")
    .option('--pace <turns>', "the opponent's turns in a second (default: 2)", positiveNumber(60))
    .option(
      '--protocol <version>',
      '2 adds the statuses to each step (default: 1)',
      wholeNumber(1, 2),
    )
    .option('--spec', 'print the sizes of observations and actions as JSON, and serve nothing')
    .examples({
      'Step many games at once': 'recreo env tetris --count 256',
      'Play against a bot': 'recreo env tetris-versus --opponent attack:3',
      'See what an agent would be given': 'recreo env tetris --actions placements --spec',
      'A game of your own': 'recreo env --engine ./lights-out.mjs --spec',
    })
    .runs(async () => (await import('./serve')).serve);
}
