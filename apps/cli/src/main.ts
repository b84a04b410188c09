#!/usr/bin/env node
import manifest from '../../../package.json';
import { register as arkanoid } from './arkanoid';
import { register as env } from './env';
import { register as life } from './life';
import { register as minesweeper } from './minesweeper';
import { register as samegame } from './samegame';
import { register as serve } from './serve';
import { oneLine, reportFailure } from './common/errors';
import { Command } from './common/arguments';
import { register as simulate } from './simulate';
import { register as tetris } from './tetris';
import { register as verify } from './verify';

const COMMANDS = [samegame, tetris, minesweeper, arkanoid, life, verify, simulate, env, serve];

const program = new Command('recreo')
  .description('Play, solve, verify and simulate five classic games.')
  .version(manifest.version)
  .exitOverride()
  .configureOutput({
    outputError: (text, write) => write(`recreo: ${oneLine(text.replace(/^error: /, ''))}\n`),
  })
  .examples({
    'Play in this terminal': 'recreo samegame play',
    'Check that a score was really played': 'recreo verify replay.json',
    'Measure a bot': 'recreo simulate minesweeper --player ./my-bot.mjs',
    'Host games online': 'recreo serve',
    'See what a command can do': 'recreo life --help',
  });

for (const register of COMMANDS) register(program);

// A reader that has had enough, such as `head`, is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

process.stderr.on('error', () => undefined);

await program.parseAsync().catch(reportFailure);
