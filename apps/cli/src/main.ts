#!/usr/bin/env node
import { register as arkanoid } from './arkanoid';
import { register as env } from './env';
import { register as life } from './life';
import { register as minesweeper } from './minesweeper';
import { register as samegame } from './samegame';
import { register as serve } from './serve';
import { runProgram } from './common/program';
import { register as simulate } from './simulate';
import { register as tetris } from './tetris';
import { register as verify } from './verify';

const COMMANDS = [samegame, tetris, minesweeper, arkanoid, life, verify, simulate, env, serve];

await runProgram((program) => {
  program.description('Play, solve, verify and simulate five classic games.').examples({
    'Play in this terminal': 'recreo samegame play',
    'Check that a score was really played': 'recreo verify replay.json',
    'Measure a bot': 'recreo simulate minesweeper --player ./my-bot.mjs',
    'Host games online': 'recreo serve',
    'See what a command can do': 'recreo life --help',
  });

  for (const register of COMMANDS) register(program);
});
