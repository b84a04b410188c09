import { Option } from 'commander';
import { jsonObject, wholeNumber, type Command } from '../common/arguments';

const collect = (value: string, earlier: readonly string[] = []) => [...earlier, value];

/** Adds `recreo serve`. */
export function register(program: Command): void {
  program
    .command('serve')
    .description('host rooms in which people play online')
    .option('--host <address>', 'where to listen: 0.0.0.0 lets other machines in', '127.0.0.1')
    .addOption(
      new Option('--port <n>', 'the port, or 0 for any free one')
        .argParser(wholeNumber(0, 65_535))
        .env('PORT')
        .default(4173),
    )
    .option('--data <folder>', 'where rooms are kept, so that they outlive the server', 'rooms')
    .option('--site <folder>', 'also serve the pages, scripts and styles at the top of this folder')
    .option('--engine <module>', 'host this game in place of ours (repeatable)', collect)
    .option('--origin <origin>', "let another site's pages connect (repeatable)", collect)
    .option('--limits <json>', 'change limits, such as {"rooms":100}', jsonObject)
    .examples({
      'Rooms for this machine': 'recreo serve',
      'The arcade and its rooms, for the whole network':
        'recreo serve --site dist/site --host 0.0.0.0',
      'A game of your own, for a page elsewhere':
        'recreo serve --engine ./game.js --origin https://example.org',
    })
    .runs(async () => (await import('./serve')).serve);
}
