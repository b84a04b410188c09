import { GameError } from '@recreo/core';
import {
  checkChoice,
  integerIn,
  checkOptions,
  checkShape,
  checkSize,
  isRecord,
} from '@recreo/core/authoring';
import { checkDescription, withDefaults, withSeed } from '../description';
import type { GameDescription, GameOptions } from '../description';
import { ENVIRONMENT_GAMES } from '../games';
import arkanoid from '../games/arkanoid';
import minesweeper from '../games/minesweeper';
import samegame from '../games/samegame';
import tetris from '../games/tetris';
import research from '../games/tetris-research';
import { ENCODING, toCustom, type AnyEncoding, type GameEncoding } from './encoding';

/** Which environment to make. */
export interface EnvironmentOptions<Game = (typeof ENVIRONMENT_GAMES)[number]> {
  /** The name of a built-in game, or a description that has an `encoding`. */
  readonly game: Game;
  /** How many games are stepped together, up to 65,536. 1 by default. */
  readonly count?: number;
  /** The options of the game's `initialize`, without `seed`. A `variant` goes here. */
  readonly options?: GameOptions;
  /** One of the game's `encodings`. Tetris has `keys`, the default, and `placements`. */
  readonly actions?: [Game] extends [string] ? 'keys' | 'placements' : string;
  /** The ticks that pass after each action in a game with a clock, up to 3,600: 1, or 0 for placements. */
  readonly ticksPerStep?: number;
  /** An episode is truncated after this many steps. */
  readonly maxSteps?: number;
}

/** What the games of an environment have in common. */
export type Setup = ReturnType<typeof readSetup>;

/** `createEnvironment` does not wait, so it cannot load a game when it is named. */
const LOADED = [samegame, tetris, minesweeper, arkanoid, research];

const OPTIONS = ['game', 'count', 'options', 'actions', 'ticksPerStep', 'maxSteps'] as const;
const MAX_COUNT = 65_536;
const DEFAULT_MAX_STEPS = 100_000;

const checkTicks = integerIn(0, 3600);

export function readSetup(given: unknown) {
  const { game: wanted, count = 1, options = {}, ...rest } = checkOptions(given, OPTIONS);
  const { actions, ticksPerStep, maxSteps } = rest;
  const game = checkDescription(isRecord(wanted) ? wanted : findGame(wanted));
  const { engine } = game;
  if (!isRecord(options) || 'seed' in options) {
    throw mistake("The game's options must be an object without a seed, which reset takes.");
  }
  const full = withDefaults(game, options);
  const optionsFor = (seed: string) => withSeed(game, full, seed);
  const ticks = ticksPerStep === undefined ? undefined : checkTicks('ticksPerStep', ticksPerStep);

  const chosen = chooseEncoding(game, actions);
  const start = engine.view(engine.initialize(optionsFor('0')));
  const made = typeof chosen === 'function' ? chosen(start, ticks) : chosen;
  checkShape(ENCODING, made, 'invalid-options', 'encoding');
  const encoding: AnyEncoding =
    'createEncoder' in made ? made : toCustom(made, engine.ticksPerSecond ? (ticks ?? 1) : 0);
  const steps = maxSteps ?? encoding.maxSteps ?? DEFAULT_MAX_STEPS;
  return {
    engine,
    encoding,
    count: checkSize('count', count, MAX_COUNT),
    maxSteps: integerIn(1, Number.MAX_SAFE_INTEGER)('maxSteps', steps),
    optionsFor,
  };
}

function findGame(wanted: unknown): unknown {
  const name = checkChoice('game', wanted, ENVIRONMENT_GAMES);
  return LOADED.find(({ engine }) => engine.id === name);
}

function chooseEncoding(game: GameDescription, actions: unknown): GameEncoding {
  const { engine, encoding, encodings, match } = game;
  if (match) throw mistake(`${engine.id} is a match, and an environment has one player.`);
  if (actions !== undefined) {
    if (!encodings) throw mistake(`${engine.id} has no choice of actions.`);
    return encodings[checkChoice('actions', actions, Object.keys(encodings))]!;
  }
  if (encoding) return encoding;
  throw mistake(`${engine.id} needs a description with an "encoding" to be an environment.`);
}

const mistake = (message: string) => new GameError('invalid-options', message);
