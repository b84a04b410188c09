// Every reader that we wrote, with the samples to damage and what to do with whatever it accepts.
import { readFileSync } from 'node:fs';
import * as arkanoid from '@recreo/arkanoid';
import { GameError, parseReplay, verifyReplay } from '@recreo/core';
import * as life from '@recreo/life/extended';
import * as minesweeper from '@recreo/minesweeper';
import { hint, probabilities } from '@recreo/minesweeper/solver';
import { figuresOf, parseGameId, parseVideo, review } from '@recreo/minesweeper/video';
import * as samegame from '@recreo/samegame';
import * as tetris from '@recreo/tetris';
import { formatFumen, parseFumen, parseFumenGame } from '@recreo/tetris/fumen';
import { perfectClearRate } from '@recreo/tetris/solver';
import { expect } from 'vitest';
import { inEveryFormat, WIN } from '../../packages/minesweeper/src/video/files.fixture';
import { parseHeader, parseRecord } from '../../packages/simulate/src/records';
import { parseCookie } from '../../apps/life/src/library/cookies';
import { parseField } from '../../apps/cli/src/tetris/perfect-clear/field-file';
import { root } from '../../scripts/workspace.js';
import { ENGINES } from '../support/engines';
import { allSamples, samplesOf } from '../support/samples';
import { mutateBytes, mutateJson } from './mutate';

const MOVES = 12;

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

const target = (engine, samples, read, use, mutate = mutateBytes) => ({
  name: `${engine.id} ${read.name}${mutate === mutateJson ? ' (values)' : ''}`,
  samples,
  mutate,
  read,
  use: (value, random) => {
    const state = use(value);
    if (state) play(engine, state, random);
  },
});

const file = ({ engine }, pattern, ...rest) =>
  target(engine, samplesOf(engine.id, pattern), ...rest);

const asIs = (state) => state;

/** An engine's saves and replays, with and without a variant. */
function contract(engine) {
  const own = (pattern) =>
    allSamples(pattern).filter((bytes) => JSON.parse(bytes).game === engine.id);
  const deserialize = (bytes) => engine.deserialize(JSON.parse(bytes));
  const verify = (replay) => verifyReplay(engine, replay, { budget: 200_000 }).state;
  return [
    target(engine, own(/^save/), deserialize, asIs, mutateJson),
    target(engine, own(/^replay/), parseReplay, verify),
    target(engine, own(/^replay/), parseReplay, verify, mutateJson),
  ];
}

/** A game that starts under a preset or a ready variant, written out in full and then damaged. */
function variants({ engine, PRESETS, VARIANTS }, options) {
  const samples = Object.values(PRESETS).flatMap((preset) =>
    [{}, ...Object.values(VARIANTS)].map((variant) => JSON.stringify({ ...preset, ...variant })),
  );
  const variant = (bytes) => engine.initialize({ ...options, variant: JSON.parse(bytes) });
  return target(engine, samples, variant, asIs, mutateJson);
}

/** A board of one's own, damaged, on which the solver then gives a hint. */
function ownBoard() {
  const options = {
    shape: ['-.....', '..--..', '......', '......', '.-...-', '......'],
    mines: 5,
    seed: 1,
    noGuess: true,
    start: { row: 3, column: 2 },
  };
  const offsets = [
    [0, 2],
    [0, -2],
    [1, -1],
    [-1, 1],
  ];
  const samples = ['hex', 'knight', offsets].map((neighbours) =>
    JSON.stringify({ ...options, variant: { neighbours, wrap: true } }),
  );
  const board = (bytes) => minesweeper.initialize(JSON.parse(bytes));
  const use = (state) => {
    hint(minesweeper.view(state));
    return state;
  };
  return target(minesweeper.engine, samples, board, use, mutateJson);
}

/** Each format of recording in all its versions. Whatever is read must verify, and can be studied. */
function videos(format) {
  const files = inEveryFormat(WIN).filter(([name]) => name.startsWith(format));
  const use = (video) => {
    expect(verifyReplay(minesweeper.engine, video.replay).fault).toBeUndefined();
    expect(figuresOf(video).clicks.wasted).toBeGreaterThanOrEqual(0);
    review(video);
  };
  const samples = files.map(([, bytes]) => bytes);
  return { name: `minesweeper ${format}`, samples, mutate: mutateBytes, read: parseVideo, use };
}

const GAME_IDS = ['7x5:3,0,m993fb0f12', 'Try mines.html#5x2%3A2,1,u884 today'].map((id) =>
  Buffer.from(id),
);

const rateOfPatterns = (patterns) =>
  perfectClearRate({ board: ['######....', '######....'], patterns });

function rateOfField(bytes) {
  const { board, lines } = parseField(bytes, 1, { letters: tetris.PIECES, columns: 10 });
  return perfectClearRate({ board, lines, patterns: 'I,[TLO]!' });
}

const perfectClearText = (read, text) => target(tetris.engine, [Buffer.from(text)], read, () => {});

const playLevels = ({ levels, variant = arkanoid.VARIANTS.lbreakout }) =>
  arkanoid.initialize({ seed: 1, rules: 'arcade', levels, variant });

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

const storedFile = (path, read) => ({
  name: path,
  samples: [readFileSync(`${root}${path}`)],
  mutate: mutateBytes,
  read,
  use() {},
});

export const TARGETS = [
  storedFile('apps/cli/samples/simulation-1.jsonl', readSimulation),
  storedFile('packages/simulate/samples/simulation-2.jsonl', readSimulation),
  storedFile('packages/simulate/samples/simulation-3.jsonl', readSimulation),
  storedFile('apps/life/samples/cookie-1.txt', readCookie),
  ...Object.values(ENGINES).flatMap(contract),
  variants(samegame, { difficulty: 'easy', seed: 1 }),
  variants(tetris, { rules: 'guideline', seed: 1 }),
  variants(minesweeper, { difficulty: 'easy', seed: 1 }),
  ownBoard(),
  variants(arkanoid, { rules: 'arcade', seed: 1 }),
  file(samegame, /^(state|game-id)/, samegame.parseState, asIs),
  file(samegame, /^history/, samegame.parseHistory, ({ start, actions }) =>
    actions.reduce(samegame.step, start),
  ),
  file(tetris, /fumen$/, parseFumen, (pages) => void formatFumen(pages)),
  file(tetris, /fumen$/, parseFumenGame, ({ options, actions }) =>
    actions.reduce(tetris.step, tetris.initialize(options)),
  ),
  perfectClearText(rateOfPatterns, '# Mine\nT,*p2; [^T]p3\n[SZ]!,O # too\n'),
  perfectClearText(rateOfField, '3\nXXXXXX____ # top\n######....\nXXXXXX____\n'),
  file(minesweeper, /mbf$/, minesweeper.parseMbf, (layout) => minesweeper.initialize({ layout })),
  file(minesweeper, /mine$/, minesweeper.parseMine, (position) => void probabilities(position)),
  ...['AVF', 'EVF', 'MVF', 'RAWVF', 'RMV'].map(videos),
  target(minesweeper.engine, GAME_IDS, parseGameId, minesweeper.initialize),
  file(arkanoid, /^l/, arkanoid.parseLevels, playLevels),
  file(arkanoid, /^levels/, arkanoid.parseLevels, playLevels, mutateJson),
  file(life, /(?<!json|rule)$/, life.parsePattern, (pattern) => life.initialize({ pattern })),
  file(life, /rule$/, life.parseRuleFile, (rule) =>
    life.initialize({ ...rule, pattern: life.CLASSICS.acorn }),
  ),
];
