import { GameError, type AnyEngine, type Player, type Result } from '@recreo/core';
import { checkChoice, checkShape, copyJson, integerSchema, isRecord } from '@recreo/core/authoring';
import * as v from 'valibot';
import { ENCODING, type GameEncoding } from './env/encoding';
import type { Picture } from './picture/shapes';
import { randomPlayer } from './players/random';

/** The options of a game's `initialize` without `seed`, as a user gave them: not yet checked. */
export type GameOptions = Readonly<Record<string, unknown>>;

/**
 * All that simulations and environments know of a game. Write `GameDescription<typeof engine>`.
 * `View` and `Move` are what a player sees and answers, which only a `match` can change.
 */
export interface GameDescription<
  Game extends AnyEngine = AnyEngine,
  View = ReturnType<Game['view']>,
  Move = ReturnType<Game['actions']>[number],
> {
  readonly engine: Game;
  /** Its bots by name, besides `random`. The first is the default. `load` is called on first use. */
  readonly players?: Readonly<
    Record<string, Player<View, Move> | { readonly load: () => Promise<Player<View, Move>> }>
  >;
  /** Gives the options with those added that a run chooses where they are left out. */
  readonly defaults?: (options: GameOptions) => GameOptions;
  /** The option that gives the whole deal, and so takes the place of a seed. */
  readonly fixedBy?: string;
  /** The default cap on a simulated game's moves and ticks: 1,000,000 without it. */
  readonly maxMoves?: number;
  /** Whether a game can be won, and so has a win rate. By default it can. */
  readonly isWinnable?: (options: GameOptions) => boolean;
  /** How the game turns into numbers, which gives it an environment. */
  readonly encoding?: GameEncoding<Game, View, Move>;
  /** Encodings that an environment's option `actions` chooses by name. */
  readonly encodings?: Readonly<Record<string, GameEncoding<Game, View, Move>>>;
  /** What an environment's frames show. Without this, they show the observation. */
  readonly draw?: (view: View) => Picture;
  /** Makes it a game of two players, who meet. With `{}` they take turns of one action each. */
  readonly match?: Match<Game, View, Move>;
}

/**
 * How two players share an engine, whose `status` and `result` are those of side 0. If it has a
 * clock, ticks pass after each pair of turns.
 */
export interface Match<
  Game extends AnyEngine = AnyEngine,
  View = ReturnType<Game['view']>,
  Move = ReturnType<Game['actions']>[number],
> {
  /** The side to move, where turns do not simply alternate. */
  readonly toMove?: (state: ReturnType<Game['initialize']>) => 0 | 1;
  /** Whether an event ends a turn, where that takes several actions. */
  readonly endsTurn?: (event: ReturnType<Game['transition']>['events'][number]) => boolean;
  /** What a side may know. The engine's `viewFor`, or else its `view`, by default. */
  readonly view?: (state: ReturnType<Game['initialize']>, side: 0 | 1) => View;
  /** The moves of a side. The engine's `actions` by default. */
  readonly actions?: (state: ReturnType<Game['initialize']>, side: 0 | 1) => readonly Move[];
  /** The engine's action for a side's move. The move itself by default. */
  readonly action?: (move: Move, side: 0 | 1) => ReturnType<Game['actions']>[number];
  /** What a program is told of its side's result. The engine's `result` by default. */
  readonly result?: (state: ReturnType<Game['initialize']>, side: 0 | 1) => Result;
}

const DEFAULT_MAX_MOVES = 1_000_000;
const ENGINE_FUNCTIONS = 'initialize transition step actions status result view'.split(' ');
const MATCH_HOOKS = ['toMove', 'endsTurn', 'view', 'actions', 'action', 'result'];

const hook = v.optional(v.function());
const isFreeName = (name: string) => !/^(random$|exec:|tbp:)/.test(name);
const playerName = v.pipe(v.string(), v.check(isFreeName, 'that name has a meaning already'));
const player = v.lazy((it) => (isRecord(it) ? v.object({ load: v.function() }) : v.function()));

const FIELDS = {
  players: v.optional(v.record(playerName, player)),
  defaults: hook,
  fixedBy: v.optional(v.string()),
  maxMoves: v.optional(integerSchema(1)),
  isWinnable: hook,
  encoding: v.optional(ENCODING),
  encodings: v.optional(v.record(v.string(), ENCODING)),
  draw: hook,
  match: v.optional(v.strictObject(v.entriesFromList(MATCH_HOOKS, hook))),
};
const DESCRIPTION = v.strictObject({ engine: v.custom(isRecord, 'expected an Engine'), ...FIELDS });

/** Whether a module's default export is a description, and not a CommonJS module with an `engine`. */
export const isDescription = (given: object): boolean =>
  'engine' in given && Object.keys(FIELDS).some((name) => name in given);

/** Returns `given` if it is a description, or throws with the name of the field at fault. */
export function checkDescription(given: unknown): GameDescription {
  const engine = checkShape(DESCRIPTION, given, 'invalid-options', 'description')
    .engine as GameOptions;
  const missing = ENGINE_FUNCTIONS.filter((name) => typeof engine[name] !== 'function');
  if (!Number.isSafeInteger(engine.rulesVersion)) missing.unshift('rulesVersion');
  if (typeof engine.id !== 'string') missing.unshift('id');
  if (missing.length === 0) return given as GameDescription;
  throw new GameError('invalid-options', `The engine lacks ${missing.join(', ')}.`);
}

/** A copy of the options, with the game's defaults. */
export function withDefaults({ defaults }: GameDescription, options: GameOptions): GameOptions {
  const full = defaults ? defaults(options) : options;
  if (isRecord(full)) return copyJson(full);
  throw new GameError('invalid-options', "The description's defaults must return the options.");
}

/** What `initialize` takes to deal a game from `seed`. */
export function withSeed(game: GameDescription, options: GameOptions, seed: string): GameOptions {
  // For each episode of an environment, where a spread would take several times as long.
  return game.fixedBy !== undefined && game.fixedBy in options
    ? options
    : Object.assign({}, options, { seed });
}

/** The `defaults` of a game that is `medium` unless it is given a size or one of the options `sizedBy`. */
export const mediumUnlessSized =
  (...sizedBy: string[]) =>
  (options: GameOptions): GameOptions => {
    const hasSize = ['difficulty', 'rows', 'columns', ...sizedBy].some((key) => key in options);
    return hasSize ? options : { difficulty: 'medium', ...options };
  };

/** The name of one of a game's players, by default the first, and its entry in the description. */
export function findOpponent({ players }: GameDescription, wanted: unknown) {
  const all: NonNullable<typeof players> = { ...players, random: randomPlayer };
  const names = Object.keys(all);
  const name = checkChoice('opponent', wanted ?? names[0], names);
  return { name, player: all[name]! };
}

/** What planning a run takes from a description. It is JSON, so that a worker can send it. */
export function profileOf(game: GameDescription, given: GameOptions) {
  const options = withDefaults(game, given);
  return {
    id: game.engine.id,
    rulesVersion: game.engine.rulesVersion,
    options,
    playerNames: Object.keys(game.players ?? {}),
    maxMoves: game.maxMoves ?? DEFAULT_MAX_MOVES,
    isWinnable: game.isWinnable?.(options) ?? true,
    isMatch: game.match !== undefined,
    hasClock: game.engine.ticksPerSecond !== undefined,
  };
}

export type Profile = ReturnType<typeof profileOf>;
