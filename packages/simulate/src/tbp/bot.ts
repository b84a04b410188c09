import { GameError, type Player } from '@recreo/core';
import { checkShape, integerSchema, isRecord } from '@recreo/core/authoring';
import { actions, initialize, PIECES, ROWS, step, transition, view } from '@recreo/tetris';
import type { Action, Board, Piece, State, View } from '@recreo/tetris';
import { createPlayer, placements } from '@recreo/tetris/solver';
import * as v from 'valibot';
import manifest from '../../package.json';
import { afterMove, HEIGHT, locationOf, MOVE, parseBoard, PIECE, WIDTH } from './position';
import type { TbpMove, TbpPosition } from './position';

/** A message of the protocol. */
export interface TbpMessage {
  readonly type: string;
  readonly [attribute: string]: unknown;
}

/** Who plays, and what `info` says of it. */
export interface TbpBotOptions {
  /** Our bot of the `attack` style by default. It is started afresh for each suggestion. */
  readonly player?: Player<View, Action>;
  readonly name?: string;
  readonly version?: string;
  readonly author?: string;
}

/** A bot that answers a frontend's messages. */
export interface TbpBot {
  /** The message to send first. */
  readonly info: TbpMessage;
  /** The answer to a message, if it has one. A malformed one throws; an unknown one is ignored. */
  receive(message: unknown): TbpMessage | undefined;
}

interface Game extends TbpPosition {
  readonly combo: number;
  readonly backToBack: boolean;
  /** What the bag holds at the end of the queue, if the randomizer is one of seven. */
  readonly bag: readonly Piece[] | undefined;
}

const MAX_PREVIEW = 7;
const MAX_LIFT = 8;
/** A player that has not locked its piece after this many answers never will. */
const MAX_ANSWERS = 1000;
/** How many other moves follow the player's, for a frontend whose rules do not allow that one. */
const ALTERNATIVES = 8;

const START = v.object({
  hold: v.nullish(PIECE, null),
  queue: v.array(PIECE),
  combo: v.optional(integerSchema(), 0),
  back_to_back: v.optional(v.boolean(), false),
  board: v.pipe(
    v.array(
      v.pipe(v.array(v.nullable(v.string())), v.length(WIDTH), v.includes(null, 'no row is full')),
    ),
    v.maxLength(HEIGHT),
  ),
  randomizer: v.nullish(v.object({ type: v.string(), bag_state: v.optional(v.array(PIECE), []) })),
});

/** Makes a `Player` speak the protocol, with its `randomizer` and `move_info` extensions. */
export function createTbpBot(options: TbpBotOptions = {}): TbpBot {
  const {
    player = createPlayer({ style: 'attack' }),
    name = 'Recreo',
    version = manifest.version,
    author = manifest.author,
  } = options;
  let game: Game | undefined;

  function receive(message: unknown): TbpMessage | undefined {
    const read = <S extends v.GenericSchema>(schema: S) =>
      checkShape(schema, message, 'invalid-argument', 'message');
    const type = isRecord(message) ? message.type : undefined;
    if (type === 'rules') return { type: 'ready' };
    if (type === 'suggest') return suggestion(game, player);
    if (type !== 'start' && type !== 'play' && type !== 'new_piece' && type !== 'stop')
      return undefined;
    // After a message that throws, the position is not known until the next `start`.
    const before = game;
    game = undefined;
    if (type === 'start') game = startGame(read(START));
    if (type === 'play' && before) game = play(before, read(v.object({ move: MOVE })).move);
    if (type === 'new_piece' && before)
      game = addPiece(before, read(v.object({ piece: PIECE })).piece);
    return undefined;
  }

  // The protocol defines no names of features, and a strict frontend refuses unknown ones.
  return { info: { type: 'info', name, version, author, features: [] }, receive };
}

function startGame(start: v.InferOutput<typeof START>): Game {
  const { hold, queue, combo, back_to_back: backToBack, randomizer } = start;
  const bag = randomizer?.type === 'seven_bag' ? randomizer.bag_state : undefined;
  return { board: parseBoard(start.board), hold, queue, combo, backToBack, bag };
}

function play(game: Game, move: TbpMove): Game {
  const { position, lines } = afterMove(game, move);
  if (lines === 0) return { ...game, ...position, combo: 0 };
  const backToBack = lines === 4 || move.spin !== 'none';
  return { ...game, ...position, combo: game.combo + 1, backToBack };
}

function addPiece(game: Game, piece: Piece): Game {
  const bag = game.bag && (game.bag.length > 0 ? game.bag : PIECES).filter((it) => it !== piece);
  return { ...game, queue: [...game.queue, piece], bag };
}

function suggestion(game: Game | undefined, player: Player<View, Action>): TbpMessage {
  if (!game || game.queue.length === 0) return { type: 'suggestion', moves: [] };
  const state = stateOf(game);
  const seen = view(state);
  const best = state.active ? [chooseMove(state, player)] : [];
  const others = placements(seen)
    .sort((a, b) => b.cells[0]!.row - a.cells[0]!.row)
    .map(({ pose, cells, spin }): TbpMove => ({
      location: locationOf(pose.piece, cells, ROWS),
      spin,
    }))
    .filter((move) => JSON.stringify(move) !== JSON.stringify(best[0]));
  return {
    type: 'suggestion',
    moves: [...best, ...others.slice(0, ALTERNATIVES)],
    move_info: { depth: 1 + seen.preview.length },
  };
}

/** The game on our engine, which shows the player only the pieces that the frontend has named. */
function stateOf({ board, hold, queue, combo, backToBack, bag }: Game): State {
  const preview = Math.min(queue.length - 1, MAX_PREVIEW);
  const empty = initialize({
    seed: 0,
    rules: 'guideline',
    variant: { preview },
    randomizer: bag ? 'bag' : 'uniform',
    queue: queue.slice(0, preview + 1).join(''),
    held: queue[0]!,
  });
  const isBagNext = queue.length === preview + 1 && bag?.length !== PIECES.length;
  return {
    ...empty,
    board,
    active: enter(empty, board),
    held: hold,
    hold: hold !== null || preview > 0 ? 'ready' : 'off',
    combo,
    backToBack,
    bag: isBagNext ? (bag ?? []).join('') : '',
  };
}

/**
 * The held piece as it enters a board, which unlike a starting one may stand above the field. If its
 * place is taken, it is lifted as by garbage: whether the game is over is for the frontend to say.
 */
function enter(empty: State, board: Board): State['active'] {
  for (let lift = 0; lift <= MAX_LIFT; lift++) {
    const lowered = board.slice(0, board.length - lift);
    const { active } = step({ ...empty, board: lowered }, { type: 'hold' });
    if (active) return { ...active, row: active.row - lift, lowest: active.lowest - lift };
  }
  return null;
}

/** Lets the player move until its piece locks. */
function chooseMove(start: State, player: Player<View, Action>): TbpMove {
  const choose = player({ seed: 0 });
  let state = start;
  for (let answers = 0; answers < MAX_ANSWERS && state.active; answers++) {
    for (const action of [choose(view(state), actions(state))].flat()) {
      const next = transition(state, action);
      const locked = next.events.find((event) => event.type === 'locked');
      if (locked)
        return { location: locationOf(locked.piece, locked.cells, ROWS), spin: locked.spin };
      state = next.state;
    }
  }
  throw new GameError('invalid-action', 'The player did not place its piece.');
}
