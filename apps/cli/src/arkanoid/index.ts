import type { Command } from 'commander';
import { examples, wholeNumber } from '../common/arguments';
import type { ConvertFlags, ShowFlags } from './levels';

const FILE = 'an LBreakout level set or our JSON, or - for standard input';

/** Adds `recreo arkanoid`. */
export function register(program: Command): void {
  const arkanoid = program
    .command('arkanoid')
    .description('convert and look at Arkanoid level files')
    .addHelpText(
      'after',
      examples(['recreo arkanoid show levels.json', 'Draw the levels of a file']),
    );

  arkanoid
    .command('convert')
    .description('turn a level set into our JSON, with warnings on standard error')
    .argument('<file>', FILE)
    .option('-o, --output <file>', 'where to write it', '-')
    .addHelpText(
      'after',
      examples([
        'recreo arkanoid convert /usr/share/games/lbreakout2/levels/Chaos -o chaos.json',
        "Convert one of LBreakout2's sets",
      ]),
    )
    .action(async (file: string, flags: ConvertFlags) =>
      (await import('./levels')).convert(file, flags),
    );

  arkanoid
    .command('show')
    .description("draw levels as text: a colour's initial, a number of hits, or one of # * + !")
    .argument('<file>', FILE)
    .option('-l, --level <number>', 'only this level, counted from 1', wholeNumber(1))
    .option('--json', 'print the levels, brick by brick, and the warnings')
    .addHelpText(
      'after',
      '\n# is a wall, * explodes, + regenerates and ! grows others.\n' +
        examples(
          ['recreo arkanoid show levels.json --level 3', 'Draw the third level'],
          ["recreo arkanoid show levels.json --json | jq '.levels[].name'", 'List the names'],
        ),
    )
    .action(async (file: string, flags: ShowFlags) => (await import('./levels')).show(file, flags));
}
