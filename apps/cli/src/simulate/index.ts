import { SIMULATED_GAMES } from '@recreo/simulate/games';
import {
  jsonObject,
  positiveNumber,
  shardOption,
  threadsOption,
  wholeNumber,
  type Command,
} from '../common/arguments';

/** Adds `recreo simulate` and `recreo merge`. */
export function register(program: Command): void {
  const simulate = program
    .command('simulate')
    .description('measure a bot over many seeded games, or compare two')
    .argument('[game]', SIMULATED_GAMES.join(', '))
    .option('--engine <module>', 'play the game that this module exports')
    .option(
      '-p, --player <player>',
      "random, one of the game's (solver by default), a module, exec:COMMAND or tbp:COMMAND; give it twice to compare",
      (player, earlier?: string[]) => [...(earlier ?? []), player],
    )
    .option('-n, --games <n>', 'how many games to play', wholeNumber(1), 100)
    .option('-s, --seed <seed>', 'game n is dealt from the seed SEED-n', '1')
    .option('--options <json>', "the game's options, without a seed", jsonObject)
    .option(
      '--max-moves <n>',
      'stop a game after this many moves and ticks (default: 1e4 for tetris, 5e4 for a match, else 1e6)',
      wholeNumber(1),
    )
    .option('--timeout <seconds>', 'how long a bot may take over one answer', positiveNumber(), 10)
    .option(
      '--pace <pieces>',
      'in a match with a clock, the turns (pieces) that each takes in a second (default: 2)',
      positiveNumber(60),
    )
    .option('--think <seconds>', 'how long a tbp: bot may think before each move', positiveNumber())
    .addOption(threadsOption('-t, --threads <n>', 'how many games to play at once'))
    .addOption(shardOption('play'))
    .option('--resume', 'keep the games that --output already has, and play the rest')
    .examples({
      "The solver's win rate": `recreo simulate minesweeper -n 1e4 --options '{"difficulty":"easy"}'`,
      'Compare two players on the same seeds':
        'recreo simulate tetris --player ./my-bot.mjs --player solver',
      'A bot in any language': "recreo simulate samegame --player 'exec:python3 bot.py'",
      'A match': "recreo simulate tetris-versus -p 'tbp:cold-clear-2' -p solver --think 0.1",
      'A game of your own': 'recreo simulate --engine ./lights-out.mjs --player random',
      'Play an eighth of a run':
        'recreo simulate samegame -p random -n 1e6 --shard 3/8 -o part-3.jsonl',
    });
  withReportFlags(simulate).runs(async () => (await import('./run')).simulate);

  const merge = program
    .command('merge')
    .description('combine the shards of a simulation or a census into the results of the whole')
    .argument('<file...>', 'what each shard wrote with --output, in any order, or -')
    .examples({
      'Summarize the whole run': 'recreo merge part-*.jsonl',
      'Write its games to one file too': 'recreo merge part-*.jsonl --output all.jsonl',
      'Add up a search of soups': 'recreo merge census-*.json',
    });
  withReportFlags(merge).runs(async () => (await import('./run')).merge);
}

function withReportFlags(command: Command): Command {
  return command
    .option('-o, --output <file>', 'write the settings and a JSON line for each game, or -')
    .option(
      '--replays <folder>',
      'where to put the replays of the first failures (default: a temporary folder)',
    )
    .option('--json', 'print the summary as JSON');
}
