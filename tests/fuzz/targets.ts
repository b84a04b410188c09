// Every reader that we wrote, with the samples to damage and what to do with whatever it accepts.
import { readdirSync, readFileSync } from 'node:fs';
import * as arkanoid from '@recreo/arkanoid';
import { GameError, parseReplay, verifyReplay } from '@recreo/core';
import * as life from '@recreo/life';
import * as minesweeper from '@recreo/minesweeper';
import { probabilities } from '@recreo/minesweeper/solver';
import * as samegame from '@recreo/samegame';
import * as tetris from '@recreo/tetris';
import { formatFumen, parseFumen, parseFumenGame } from '@recreo/tetris/fumen';
import { expect } from 'vitest';
import { parseHeader, parseRecord } from '../../apps/cli/src/simulate/records';
import { parseCookie } from '../../apps/life/src/library/cookie-format';
import { root } from '../../scripts/workspace.js';
import { mutateBytes, mutateJson } from './mutate';

const MOVES = 12;

function samples(game, pattern) {
  const folder = `${root}packages/${game}/samples/`;
  const files = readdirSync(folder).filter((file) => pattern.test(file));
  if (files.length === 0) throw new Error(`${game} has no sample like ${pattern}.`);
  return files.map((file) => readFileSync(folder + file));
}

/** Plays on from a state, and expects what it comes to to save and load. */
function play(engine, state, random) {
  for (let move = 0; move < MOVES && engine.status(state) === 'playing'; move++) {
    const action = random.pick(engine.actions(state));
    expect(action, 'a game in play lists an action').toBeDefined();
    state = engine.transition(state, action).state;
    if (engine.ticksPerSecond) state = engine.step(state, { type: 'tick', count: random.int(40) });
  }
  engine.view(state);
  engine.toText(state);
  expect(engine.result(state).score).not.toBeNaN();
  const save = JSON.stringify(engine.serialize(state));
  expect(() => engine.deserialize(JSON.parse(save)), 'a played state loads again').not.toThrow();
}

const file = (game, pattern, read, use, mutate = mutateBytes) => ({
  name: `${game.engine.id} ${read.name}${mutate === mutateJson ? ' (values)' : ''}`,
  samples: samples(game.engine.id, pattern),
  mutate,
  read,
  use: (value, random) => {
    const state = use(value);
    if (state) play(game.engine, state, random);
  },
});

const asIs = (state) => state;

function contract(game) {
  const deserialize = (bytes) => game.deserialize(JSON.parse(bytes));
  const verify = (replay) => verifyReplay(game.engine, replay, { budget: 200_000 }).state;
  return [
    file(game, /^save/, deserialize, asIs, mutateJson),
    file(game, /^replay/, parseReplay, verify),
    file(game, /^replay/, parseReplay, verify, mutateJson),
  ];
}

const playLevels = ({ levels }) => arkanoid.initialize({ seed: 1, rules: 'arcade', levels });

function readSimulation(bytes) {
  const [header, ...games] = String(bytes).trimEnd().split('\n');
  const { settings } = parseHeader(header);
  return games.map((line) => parseRecord(line, settings));
}

function readCookie(bytes) {
  const [name, ...value] = String(bytes).trim().split('=');
  const seed = parseCookie({ name, value: value.join('=') });
  if (typeof seed === 'string') throw new GameError('invalid-file', seed);
  return life.initialize({ pattern: seed.pattern });
}

const appFile = (path, read) => ({
  name: path,
  samples: [readFileSync(`${root}apps/${path}`)],
  mutate: mutateBytes,
  read,
  use() {},
});

export const TARGETS = [
  appFile('cli/samples/simulation-1.jsonl', readSimulation),
  appFile('life/samples/cookie-1.txt', readCookie),
  ...[samegame, tetris, minesweeper, arkanoid, life].flatMap(contract),
  file(samegame, /^(state|game-id)/, samegame.parseState, asIs),
  file(samegame, /^history/, samegame.parseHistory, ({ start, actions }) =>
    actions.reduce(samegame.step, start),
  ),
  file(tetris, /fumen$/, parseFumen, (pages) => void formatFumen(pages)),
  file(tetris, /fumen$/, parseFumenGame, ({ options, actions }) =>
    actions.reduce(tetris.step, tetris.initialize(options)),
  ),
  file(minesweeper, /mbf$/, minesweeper.parseMbf, (layout) => minesweeper.initialize({ layout })),
  file(minesweeper, /mine$/, minesweeper.parseMine, (position) => void probabilities(position)),
  file(arkanoid, /^l/, arkanoid.parseLevels, playLevels),
  file(arkanoid, /^levels/, arkanoid.parseLevels, playLevels, mutateJson),
  file(life, /(?<!json)$/, life.parsePattern, (pattern) => life.initialize({ pattern })),
];
