import { createRandom } from '@recreo/core';
import type { Engine, Json, Random, Result, Transition } from '@recreo/core';
import {
  checkAction,
  checkChoice,
  checkCount,
  checkInteger,
  checkOptions,
  checkRandomState,
  checkSeed,
  integerIn,
  listOf,
  oneOf,
  openSave,
  recordOf,
  writeSave,
} from '@recreo/core/authoring';
import { PIECES } from '../pieces';
import { drop, dropsOf, findDrop, fits, WIDTH } from './drops';
import type { Action, GameEvent, Options, State, View } from './types';

export const MIN_HEIGHT = 4;
export const MAX_HEIGHT = 20;
export const DEFAULT_HEIGHT = 10;

/** Starts a game on an empty board. */
export function initialize(options: Options): State {
  const { seed, height = DEFAULT_HEIGHT } = checkOptions(options, ['seed', 'height']);
  const rows = Array<number>(checkInteger('height', height, MIN_HEIGHT, MAX_HEIGHT)).fill(0);
  return deal({ rows, lines: 0, pieces: 0 }, createRandom(checkSeed(seed)));
}

/** The next state, or the same one if the piece has no such drop or would stick out. */
export function step(state: State, action: Action): State {
  checkAction(action);
  checkChoice('type', action.type, ['drop'], 'invalid-action');
  checkInteger('rotation', action.rotation, 0, 3, 'invalid-action');
  checkInteger('column', action.column, 0, WIDTH - 1, 'invalid-action');
  const found = findDrop(state.piece, action);
  const dropped = found && drop(state.rows, found.move);
  if (!dropped) return state;
  const lines = state.lines + dropped.cleared.length;
  return deal({ rows: dropped.rows, lines, pieces: state.pieces + 1 }, createRandom(state.random));
}

/** The next state, and what happened on the way. */
export function transition(state: State, action: Action): Transition<State, GameEvent> {
  const next = step(state, action);
  if (next === state) return { state, events: [] };
  const events: GameEvent[] = [{ type: 'dropped', lines: next.lines - state.lines }];
  if (status(next) === 'lost') events.push({ type: 'gameOver', status: 'lost' });
  return { state: next, events };
}

/** The drops that do not stick out of the top. */
export function actions({ rows, piece }: State): Action[] {
  return dropsOf(piece)
    .filter(({ move }) => fits(rows, move))
    .map(({ action }) => action);
}

/** A game is lost when every drop sticks out of the top, judged before rows clear. */
export function status({ rows, piece }: State): 'playing' | 'lost' {
  return dropsOf(piece).some(({ move }) => fits(rows, move)) ? 'playing' : 'lost';
}

/** The rows cleared. */
export function result({ lines }: State): Result {
  return { score: lines };
}

/** What a player may know. */
export function view(state: State): View {
  const { rows, piece, lines, pieces } = state;
  return {
    rows: [...rows],
    cells: rows.map(drawRow).reverse(),
    piece,
    lines,
    pieces,
    status: status(state),
  };
}

/** The board, and a line of status. */
export function toText(state: State): string {
  const { cells, piece, lines } = view(state);
  return [...cells, `Piece ${piece}  Lines ${lines}`].join('\n');
}

function deal(game: Omit<State, 'piece' | 'random'>, random: Random): State {
  return { ...game, piece: PIECES[random.int(PIECES.length)]!, random: random.state() };
}

function drawRow(mask: number): string {
  let text = '';
  for (let column = 0; column < WIDTH; column++) text += mask & (1 << column) ? '#' : '.';
  return text;
}

const FORMAT = { game: 'tetris-research', version: 1, rulesVersion: 1 };

/** The game as JSON. It holds the pieces to come. */
export function serialize(state: State): Json {
  return writeSave(FORMAT, state);
}

/** Checks a save and gives its game. */
export function deserialize(data: unknown): State {
  const unfilledRow = integerIn(0, (1 << WIDTH) - 2);
  const checkFields = recordOf({
    rows: listOf(unfilledRow, MIN_HEIGHT, MAX_HEIGHT),
    lines: checkCount,
    pieces: checkCount,
    piece: oneOf(PIECES),
    random: checkRandomState,
  });
  return openSave(FORMAT, data, (fields) => checkFields('state', fields));
}

/** The research game behind the common contract, for sessions, replays and other generic code. */
export const engine: Engine<Options, State, Action, GameEvent, View> =
  /* @__PURE__ */ Object.freeze({
    id: FORMAT.game,
    rulesVersion: FORMAT.rulesVersion,
    initialize,
    transition,
    step,
    actions,
    status,
    result,
    view,
    toText,
    serialize,
    deserialize,
    // A drop on the tallest board takes about two microseconds.
    cost: () => 2,
  });
