import { Option } from 'commander';
import { jsonObject, oneOf, threadsOption, wholeNumber, type Command } from '../common/arguments';

const BOT_USAGE = {
  'Play our bot against another':
    "recreo simulate tetris-versus -p 'tbp:recreo tetris bot' -p 'tbp:cold-clear-2' --think 0.1",
};

const PERFECT_CLEAR_USAGE = {
  'How often a setup can be cleared, with an I in the hold':
    "recreo tetris perfect-clear 'XXXX_____X/XXXX____XX/XXXX___XXX/XXXX____XX' --patterns 'I,*p4'",
  'One way to clear an empty field': 'recreo tetris perfect-clear --queue IOTSZJLTILO --limit 1',
};

/** Adds `recreo tetris`. */
export function register(program: Command): void {
  const tetris = program
    .command('tetris')
    .description("find perfect clears, or let our bot play in other people's clients")
    .examples({ ...PERFECT_CLEAR_USAGE, ...BOT_USAGE });

  tetris
    .command('perfect-clear')
    .description('find the ways to clear a field with a queue, or how many orders of pieces can')
    .argument('[field]', 'a fumen, rows joined by /, or a file of either (default: an empty field)')
    .option('-q, --queue <pieces>', 'the pieces to come, the active one first')
    .option('--held <piece>', 'the piece in the hold')
    .addOption(
      new Option('-p, --patterns <text>', 'the orders to try, such as *p7 or T,[^T]p4').conflicts([
        'queue',
        'held',
      ]),
    )
    .addOption(
      new Option('--patterns-file <file>', 'the same from a file').conflicts([
        'queue',
        'held',
        'patterns',
      ]),
    )
    .option(
      '-l, --lines <n>',
      'the rows to clear (default: up to 4, or those of the stack)',
      wholeNumber(1),
    )
    .option('--page <n>', 'the page of a fumen', wholeNumber(1), 1)
    .option('--no-hold', 'play the pieces as they come')
    .option('--variant <json>', 'changes to the guideline rules, such as other kicks', jsonObject)
    .option('--limit <n>', 'the most ways, or failing orders, to list', wholeNumber(1), 20)
    .addOption(threadsOption('-t, --threads <n>', 'how many threads search'))
    .option('--json', 'print the result as JSON')
    .examples({
      ...PERFECT_CLEAR_USAGE,
      'The same with the kicks and half turns of SRS+': `recreo tetris perfect-clear --queue IOTSZJLTILO --variant '{"kicks":"srs+","halfTurns":true}'`,
    })
    .runs(async () => (await import('./perfect-clear')).perfectClear);

  tetris
    .command('bot')
    .description('speak the Tetris Bot Protocol on standard input and output')
    .option(
      '--style <style>',
      'attack, or score for tetrises alone',
      oneOf(['attack', 'score']),
      'attack',
    )
    .option('--strength <n>', 'how well it attacks, from 1 to 10 (default: 8)', wholeNumber(1, 10))
    .examples(BOT_USAGE)
    .runs(async () => (await import('./bot')).bot);
}
