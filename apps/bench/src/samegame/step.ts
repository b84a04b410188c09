import { createRequire } from 'node:module';
import { createRandom } from '@recreo/core';
import { actions, initialize, step, type Action, type State } from '@recreo/samegame';
import type * as Boardgame from 'boardgame.io/internal';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { measureRates } from '../harness/rates';

const GAMES = 20;

interface Recorded {
  readonly start: State;
  readonly moves: readonly Action[];
  readonly score: number;
}

function randomGame(seed: number): Recorded {
  const random = createRandom(`moves ${seed}`);
  const start = initialize({ rows: 15, columns: 15, colors: 5, seed });
  const moves: Action[] = [];
  let state = start;
  while (!state.finished) {
    moves.push(random.pick(actions(state)));
    state = step(state, moves.at(-1)!);
  }
  return { start, moves, score: state.score };
}

/** Gives a function that plays the game through boardgame.io's reducer, set up beforehand. */
function behindBoardgame({ start, moves }: Recorded): () => State {
  // Its subpaths are folders, which only `require` resolves.
  const peer = createRequire(import.meta.url)('boardgame.io/internal') as typeof Boardgame;
  const game = {
    setup: () => start,
    moves: { play: ({ G }: { G: State }, action: Action) => step(G, action) },
  };
  const reducer = peer.CreateGameReducer({ game });
  const initial = peer.InitializeGame({ game, numPlayers: 1 });
  const requests = moves.map((action) => ({
    type: 'MAKE_MOVE' as const,
    payload: { type: 'play', args: [action], playerID: '0', credentials: '' },
  }));
  return () => requests.reduce(reducer, initial).G as State;
}

export const stepBenchmark: Benchmark = {
  name: 'step',
  about: `${GAMES} random games on 15 × 15, by our step alone and by the same step inside boardgame.io's reducer, which measures that framework's overhead`,
  run() {
    const games = Array.from({ length: GAMES }, (_, seed) => randomGame(seed));
    const moves = games.reduce((sum, game) => sum + game.moves.length, 0);
    const playAll = (players: readonly (() => State)[]) => () => {
      players.forEach((play, i) => {
        if (play().score !== games[i]!.score) throw new Error(`Game ${i} went differently.`);
      });
      return moves;
    };
    const { ours, peer } = measureRates({
      ours: playAll(games.map((game) => () => game.moves.reduce(step, game.start))),
      peer: playAll(games.map(behindBoardgame)),
    });
    figure('step', ours, 'moves/s');
    figure('the same step inside boardgame.io', peer, 'moves/s');
    target("the framework's overhead", ours / peer, '×', { atLeast: 25 });
  },
};

function removeWhole(rows: number, columns: number): () => number {
  const state = initialize({ board: new Array<string>(rows).fill('A'.repeat(columns)) });
  return () => Number(step(state, { type: 'remove', row: 0, column: 0 }).finished);
}

export const scaleBenchmark: Benchmark = {
  name: 'scale',
  about: 'removing a board of one colour, beside one with a tenth of the cells',
  run() {
    const { large, small } = measureRates(
      { large: removeWhole(500, 500), small: removeWhole(125, 200) },
      1,
    );
    figure('500 × 500', 1000 / large, 'ms');
    figure('125 × 200', 1000 / small, 'ms');
    figure('ratio', small / large, '× for 10 times the cells');
  },
};
