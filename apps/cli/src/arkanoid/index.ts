import { oneOf, wholeNumber, type Command } from '../common/arguments';

const FILE = 'an LBreakout level set or our JSON, or - for standard input';

/** Adds `recreo arkanoid`. */
export function register(program: Command): void {
  const arkanoid = program
    .command('arkanoid')
    .description('convert and look at Arkanoid level files')
    .examples({ 'Draw the levels of a file': 'recreo arkanoid show levels.json' });

  arkanoid
    .command('convert')
    .description('turn a level set into our JSON or back, with warnings on standard error')
    .argument('<file>', FILE)
    .option('-f, --format <format>', 'json or lbreakout', oneOf(['json', 'lbreakout']), 'json')
    .option('-o, --output <file>', 'where to write it', '-')
    .examples({
      "Convert one of LBreakout2's sets":
        'recreo arkanoid convert /usr/share/games/lbreakout2/levels/Chaos -o chaos.json',
      'Write levels for LBreakoutHD':
        'recreo arkanoid convert mine.json --format lbreakout -o Mine',
    })
    .runs(async () => (await import('./levels')).convert);

  arkanoid
    .command('show')
    .description("draw levels as text: a colour's initial, a number of hits, or one of # * + !")
    .argument('<file>', FILE)
    .option('-l, --level <number>', 'only this level, counted from 1', wholeNumber(1))
    .option('--json', 'print the levels, brick by brick, and the warnings')
    .addHelpText('after', '\n# is a wall, * explodes, + regenerates and ! grows others.')
    .examples({
      'Draw the third level': 'recreo arkanoid show levels.json --level 3',
      'List the names': "recreo arkanoid show levels.json --json | jq '.levels[].name'",
    })
    .runs(async () => (await import('./levels')).show);
}
