// Long games of all five, played in Node by the bots, and every sample replay: variants and matches.
import * as arkanoid from '@recreo/arkanoid';
import { player as arkanoidPlayer } from '@recreo/arkanoid/solver';
import {
  createRandom,
  createSession,
  dispatch,
  fromReplay,
  parseReplay,
  toReplay,
} from '@recreo/core';
import * as life from '@recreo/life';
import * as minesweeper from '@recreo/minesweeper';
import { player as minesweeperPlayer } from '@recreo/minesweeper/solver';
import * as samegame from '@recreo/samegame';
import * as tetris from '@recreo/tetris';
import { player as tetrisPlayer } from '@recreo/tetris/solver';
import { ENGINES } from '../support/engines';
import { allSamples } from '../support/samples';

const randomPlayer = ({ seed }) => {
  const random = createRandom(seed);
  return (_, actions) => random.pick(actions);
};

/** The same player, with some ticks after each of its turns. */
const paced = (player, most) => (settings) => {
  const choose = player(settings);
  const random = createRandom(settings.seed);
  return (view, actions) =>
    [choose(view, actions), { type: 'tick', count: 1 + random.int(most) }].flat();
};

function record({ engine }, options, player, turns) {
  const choose = player({ seed: 'player' });
  let session = createSession(engine, options);
  for (let turn = 0; turn < turns && engine.status(session.state) === 'playing'; turn++) {
    const chosen = choose(engine.view(session.state), engine.actions(session.state));
    session = [chosen].flat().reduce(dispatch, session);
  }
  return { replay: toReplay(session), save: JSON.stringify(engine.serialize(session.state)) };
}

export const sampleGames = () =>
  allSamples(/^replay/).map((bytes) => {
    const replay = parseReplay(bytes);
    const { engine, state } = fromReplay(ENGINES[replay.game], replay);
    return { replay, save: JSON.stringify(engine.serialize(state)) };
  });

export const recordGames = () => [
  record(samegame, { rows: 40, columns: 40, colors: 5, seed: 'año 1' }, randomPlayer, Infinity),
  record(samegame, { difficulty: 'hard', clearable: true, seed: 2.5 }, randomPlayer, Infinity),
  record(tetris, { rules: 'classic', seed: 3 }, paced(tetrisPlayer, 20), 600),
  record(tetris, { rules: 'guideline', seed: 4 }, paced(tetrisPlayer, 20), 600),
  record(
    minesweeper,
    { rows: 50, columns: 60, mines: 560, noGuess: true, seed: 5 },
    minesweeperPlayer,
    Infinity,
  ),
  record(
    minesweeper,
    { difficulty: 'hard', firstClick: 'safe', seed: 6 },
    minesweeperPlayer,
    Infinity,
  ),
  record(arkanoid, { rules: 'classic', seed: 7 }, paced(arkanoidPlayer, 1), Infinity),
  record(arkanoid, { rules: 'arcade', seed: 8 }, paced(arkanoidPlayer, 1), 50_000),
  record(
    life,
    { width: 129, height: 67, wrap: true, density: 0.37, rule: 'B36/S23', seed: 9 },
    paced(randomPlayer, 50),
    100,
  ),
  record(life, { pattern: life.CLASSICS.gosperGun }, paced(randomPlayer, 1e9), 5),
  ...['B2-a/S12', '345/2/4'].map((rule) =>
    record(
      life,
      { width: 70, height: 41, density: 0.3, rule, seed: 10 },
      paced(randomPlayer, 9),
      20,
    ),
  ),
  record(life, { pattern: 'b2o$2o$bo!' }, paced(randomPlayer, 100), 30),
];
