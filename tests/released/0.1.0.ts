// A program as the users of 0.1.0 wrote them. It compiled then, so it must against every release.
import * as arkanoid from '@recreo/arkanoid';
import { createSession, dispatch, fromReplay, toReplay, verifyReplay } from '@recreo/core';
import type { Engine, Player, Replay, Session } from '@recreo/core';
import { checkInteger, compileWasm, parseJson, writeSave } from '@recreo/core/authoring';
import * as life from '@recreo/life';
import * as minesweeper from '@recreo/minesweeper';
import { nextMoves, probabilities } from '@recreo/minesweeper/solver';
import * as samegame from '@recreo/samegame';
import * as tetris from '@recreo/tetris';
import { formatFumenGame } from '@recreo/tetris/fumen';
import { placements } from '@recreo/tetris/solver';

// Actions made from their types.
type Key = tetris.Action['type'];
type Game = Session<tetris.Options, tetris.State, tetris.Action, tetris.GameEvent, tetris.View>;

export const press = (state: tetris.State, type: Key) => tetris.step(state, { type });
export const hear = (state: tetris.State, type: Key) => tetris.transition(state, { type }).events;
export const record = (game: Game, type: Key): Game => dispatch(game, { type });
export const macro = (keys: Key[]): tetris.Action[] => keys.map((type) => ({ type }));
export const masher =
  (type: Key): Player<tetris.View, tetris.Action> =>
  () =>
  () => ({ type });

export const click = (state: minesweeper.State, type: minesweeper.Action['type'], row: number) =>
  minesweeper.step(state, { type, row, column: 0 });
export const take = (state: samegame.State, type: samegame.Action['type'], row: number) =>
  samegame.step(state, { type, row, column: 0 });

// Functions handed to `map` and `reduce`, which pass an index too.
export const files = (sets: arkanoid.Level[][]) => sets.map(arkanoid.formatLevels);
export const sets = (texts: string[]) => texts.map(arkanoid.parseLevels);
export const costs = (states: samegame.State[]) => states.map(samegame.cost);
export const pictures = (states: samegame.State[]) => states.map(samegame.formatState);
export const cells = (states: life.State[]) => states.map(life.liveCells);
export const dropFirst = (state: tetris.State) =>
  placements(state.board, 'T')[0].actions.reduce(tetris.step, state);

// Tables with an entry for each member of a union.
const COLORS: Record<tetris.Piece, number> = { I: 1, O: 2, T: 3, S: 4, Z: 5, J: 6, L: 7 };
const NAMES: Record<tetris.Rules, string> = { classic: 'Old', guideline: 'New' };
const SIGNS = { slow: 1, enlarge: 2, catch: 3, split: 4, laser: 5, exit: 6, life: 7 };

export const title = (state: tetris.State) => NAMES[state.rules];
export const preview = (view: tetris.View) => view.preview.map((piece) => COLORS[piece]);
export const signs = (view: arkanoid.View) => view.capsules.map(({ kind }) => SIGNS[kind]);

// Values written out by hand.
export const level: arkanoid.Level = {
  name: 'One',
  bricks: [{ row: 0, column: 0, color: 'red', hits: 1 }],
};
export const position: samegame.State = { board: ['AA'], score: 0, finished: false };
export const draw = (state: life.State, points: life.Point[]) =>
  life.step(state, { type: 'set', cells: points });
export const odds = probabilities({ rows: ['#1#'], mines: 1 });

// What the engines give, read field by field.
export const hidden = (state: minesweeper.State) =>
  minesweeper.actions(state).map(({ row }) => row);
export const advice = (view: minesweeper.View) => nextMoves(view).map(({ row }) => row);
export const width: number = arkanoid.FIELD.columns * arkanoid.FIELD.brickWidth;

// A server, and a game of one's own.
export const check = (data: unknown, seed: string) =>
  verifyReplay(tetris.engine, data, { options: { seed }, budget: 1e6 }).valid;
export const share = (replay: Replay) =>
  formatFumenGame(toReplay(fromReplay(tetris.engine, replay)));

export const draws = <S, A>(engine: Engine<never, S, A, unknown, unknown>) => engine.toText;
export const drawTetris = draws(tetris.engine);

const counter: Engine<{ from: number }, number, { type: 'add' }, never, number> = {
  id: 'counter',
  rulesVersion: 1,
  initialize: ({ from }) => checkInteger('from', from, 0, 9),
  transition: (count) => ({ state: count + 1, events: [] }),
  step: (count) => count + 1,
  actions: () => [{ type: 'add' }],
  status: () => 'playing',
  result: (score) => ({ score }),
  view: (count) => count,
  toText: String,
  serialize: (count) => writeSave({ game: 'counter', version: 1, rulesVersion: 1 }, { count }),
  deserialize: (data) => Number(parseJson(String(data), 'invalid-save')),
};

export const counting = dispatch(createSession(counter, { from: 1 }), { type: 'add' });
export const kernel = compileWasm<{ run(): number }>('')?.(1024).exports.run();
