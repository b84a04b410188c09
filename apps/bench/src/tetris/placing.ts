import { initialize, step, view, type Action, type Rules } from '@recreo/tetris';
import * as peer from 'react-tetris/lib/models/Game';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { measureRates, sum } from '../harness/rates';
import { findKeys, writeScript, type Keys, type Script } from './script';

const GAMES = 20;

const OUR_KEYS: Keys<Action> = {
  left: { type: 'left' },
  right: { type: 'right' },
  clockwise: { type: 'rotateCw' },
  anticlockwise: { type: 'rotateCcw' },
  drop: { type: 'hardDrop' },
};

const PEER_KEYS: Keys<peer.Action> = {
  left: 'MOVE_LEFT',
  right: 'MOVE_RIGHT',
  clockwise: 'FLIP_CLOCKWISE',
  anticlockwise: 'FLIP_COUNTERCLOCKWISE',
  drop: 'HARD_DROP',
};

/** A script turned into one engine's keys. `play` returns the lines that it cleared. */
interface Performance {
  readonly keys: number;
  play(): number;
}

export const placing: Benchmark = {
  name: 'placing',
  about: 'the same pieces put on the same cells, key by key, through each immutable reducer',
  run() {
    const scripts = Array.from({ length: GAMES }, (_, seed) => writeScript(seed));
    const pieces = sum(scripts.map(({ drops }) => drops.length));
    const classic = scripts.map((script) => rehearse(script, 'classic'));
    const guideline = scripts.map((script) => rehearse(script, 'guideline'));
    const theirs = scripts.map(rehearsePeer);

    const playAll = (games: Performance[]) => sum(games.map((game) => game.play()));
    const lines = playAll(theirs);
    const work = (games: Performance[]) => () => {
      if (playAll(games) !== lines) throw new Error('The engines cleared different lines.');
      return pieces;
    };
    const rates = measureRates({
      classic: work(classic),
      guideline: work(guideline),
      theirs: work(theirs),
    });

    const keysEach = (games: Performance[]) => sum(games.map(({ keys }) => keys)) / pieces;
    figure('Played', pieces, `pieces, ${lines} lines`);
    figure('Keys a piece, Recreo', keysEach(classic));
    figure('Keys a piece, react-tetris, whose pieces spawn turned', keysEach(theirs));
    figure('react-tetris 0.4.0', rates.theirs, 'pieces/s');
    for (const rules of ['classic', 'guideline'] as const) {
      figure(`Recreo, ${rules} rules`, rates[rules], 'pieces/s');
      target('  against react-tetris', rates[rules] / rates.theirs, '×', { atLeast: 15 });
    }
  },
};

function rehearse({ seed, drops }: Script, rules: Rules): Performance {
  let state = initialize({ seed, rules });
  const keys = drops.flatMap(({ field }) => {
    const route = findKeys(
      OUR_KEYS,
      (tried) => view(tried.reduce(step, state)).cells.join('') === field,
    );
    state = route.reduce(step, state);
    return route;
  });
  return { keys: keys.length, play: () => keys.reduce(step, initialize({ seed, rules })).lines };
}

function rehearsePeer({ drops }: Script): Performance {
  // It takes no seed, so the piece that it has just drawn is overwritten, which costs it nothing.
  const place = (game: peer.Game, index: number, route: readonly peer.Action[]) => {
    game.piece.piece = drops[index]!.piece;
    return route.reduce(peer.update, game);
  };
  const fieldOf = ({ matrix }: peer.Game) =>
    matrix.flatMap((row) => row.map((cell) => cell ?? '.')).join('');

  let game = peer.init();
  const routes = drops.map(({ field }, index) => {
    const route = findKeys(PEER_KEYS, (tried) => fieldOf(place(game, index, tried)) === field);
    game = place(game, index, route);
    return route;
  });
  return {
    keys: routes.flat().length,
    play: () => routes.reduce((now, route, index) => place(now, index, route), peer.init()).lines,
  };
}
