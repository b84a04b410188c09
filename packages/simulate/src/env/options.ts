import { GameError, type Player, type Tagged } from '@recreo/core';
import { checkChoice, checkInteger, checkOptions, checkShape } from '@recreo/core/authoring';
import { checkSize, integerIn, isRecord, numberIn, show } from '@recreo/core/authoring';
import { checkDescription, findOpponent, withDefaults, withSeed } from '../description';
import type { GameDescription, GameOptions } from '../description';
import { ENVIRONMENT_GAMES } from '../games';
import arkanoid from '../games/arkanoid';
import minesweeper from '../games/minesweeper';
import samegame from '../games/samegame';
import tetris from '../games/tetris';
import research from '../games/tetris-research';
import versus from '../games/tetris-versus';
import { DEFAULT_PACE, sidesOf } from '../match';
import { ENCODING, findMisfit, toCustom, type AnyEncoding, type GameEncoding } from './encoding';

/** What the games of an environment have in common. */
export type Setup = ReturnType<typeof readSetup>;

/** `createEnvironment` does not wait, so it cannot load a game when it is named. */
const LOADED = [samegame, tetris, minesweeper, arkanoid, research, versus];

const MATCH_OPTIONS = ['agents', 'opponent', 'pace'] as const;
const OPTIONS = ['game', 'count', 'options', 'actions', 'ticksPerStep', 'maxSteps'] as const;
const MAX_COUNT = 65_536;
const MAX_TICKS = 3600;
const DEFAULT_MAX_STEPS = 100_000;

/** Slow enough to follow a game that has no clock. */
const DEFAULT_STEPS_PER_SECOND = 4;

export function readSetup(given: unknown) {
  const settings = checkOptions(given, [...OPTIONS, ...MATCH_OPTIONS]);
  const { game: wanted, count = 1, options = {}, actions, ticksPerStep, maxSteps } = settings;
  const game = checkDescription(isRecord(wanted) ? wanted : findGame(wanted));
  const { engine, match } = game;
  const { ticksPerSecond } = engine;
  const sides = sidesOf(game);
  const optionsFor = readOptions(game, options);
  // The two moves of a step meet only as time passes.
  const checkTicks = integerIn(match && ticksPerSecond ? 1 : 0, MAX_TICKS);
  const ticks = ticksPerStep === undefined ? undefined : checkTicks('ticksPerStep', ticksPerStep);
  const chosen = chooseEncoding(game, actions);

  function firstView(options: GameOptions): unknown {
    const state = engine.initialize(options);
    return match ? sides.view(state, 0) : engine.view(state);
  }

  function encode(start: unknown): AnyEncoding {
    const made = typeof chosen === 'function' ? chosen(start, ticks) : chosen;
    checkShape(ENCODING, made, 'invalid-options', 'encoding');
    return 'createEncoder' in made ? made : toCustom(made, ticksPerSecond ? (ticks ?? 1) : 0);
  }

  const start = firstView(optionsFor('0'));
  const encoding = encode(start);
  const keyOf = (options: GameOptions) => JSON.stringify({ ...options, seed: undefined });
  const usual = { key: keyOf(optionsFor('0')), encoding };
  // A search sets many states of one episode.
  let last = usual;

  /** The encoding of an episode, whose options may differ from the environment's. */
  function encodingFor(options: GameOptions): AnyEncoding {
    const key = keyOf(options);
    if (key === usual.key) return encoding;
    if (key === last.key) return last.encoding;
    const other = encode(firstView(options));
    const misfit = findMisfit(other, encoding);
    if (misfit) throw mistake(`That game does not fit this environment: ${misfit}.`);
    last = { key, encoding: other };
    return other;
  }

  const steps = maxSteps ?? encoding.maxSteps ?? DEFAULT_MAX_STEPS;
  const clockRate = ticksPerSecond && ticks !== 0 ? ticksPerSecond / (ticks ?? 1) : undefined;
  return {
    ...readMatch(game, settings),
    game,
    engine,
    sides,
    start,
    encoding,
    count: checkSize('count', count, MAX_COUNT),
    maxSteps: checkInteger('maxSteps', steps, 1, Number.MAX_SAFE_INTEGER),
    stepsPerSecond: encoding.stepsPerSecond ?? clockRate ?? DEFAULT_STEPS_PER_SECOND,
    optionsFor,
    encodingFor,
  };
}

function findGame(wanted: unknown): unknown {
  const name = checkChoice('game', wanted, ENVIRONMENT_GAMES);
  return LOADED.find(({ engine }) => engine.id === name);
}

/** Gives the function that says what `initialize` takes for an episode. */
function readOptions(game: GameDescription, given: unknown) {
  const { engine, match, fixedBy } = game;
  function complete(options: GameOptions): GameOptions {
    const full = withDefaults(game, options);
    // Then neither side gains from being the first to move in a step.
    return match && engine.withLatency ? (engine.withLatency(full, 1) as GameOptions) : full;
  }
  const own = checkGameOptions(given);
  const usual = complete(own);
  return (seed: string, changes?: GameOptions): GameOptions => {
    if (!changes) return withSeed(game, usual, seed);
    // A whole deal takes the place of the options that say how to deal.
    const isWholeDeal = fixedBy !== undefined && fixedBy in changes;
    const kept = isWholeDeal ? 'variant' in own && { variant: own.variant } : own;
    return withSeed(game, complete({ ...kept, ...changes }), seed);
  };
}

export function checkGameOptions(options: unknown): GameOptions {
  if (isRecord(options) && !('seed' in options)) return options;
  throw mistake("The game's options must be an object without a seed, which reset takes.");
}

function chooseEncoding(game: GameDescription, actions: unknown): GameEncoding {
  const { engine, encoding, encodings } = game;
  if (actions !== undefined) {
    if (!encodings) throw mistake(`${engine.id} has no choice of actions.`);
    return encodings[checkChoice('actions', actions, Object.keys(encodings))]!;
  }
  if (encoding) return encoding;
  throw mistake(`${engine.id} needs a description with an "encoding" to be an environment.`);
}

type MatchSettings = Partial<Record<(typeof MATCH_OPTIONS)[number], unknown>>;

function readMatch(game: GameDescription, { agents = 1, opponent, pace }: MatchSettings) {
  const { id, ticksPerSecond } = game.engine;
  const count = checkChoice('agents', agents, [1, 2]);
  if (count === 2 && !game.match) throw mistake(`${id} is not a match, so it has one agent.`);
  const hasOpponent = game.match !== undefined && count === 1;
  if (opponent !== undefined && !hasOpponent)
    throw mistake('Only a match with one agent has an opponent.');
  if (pace !== undefined && !(hasOpponent && ticksPerSecond))
    throw mistake('Only an opponent in a game with a clock has a pace.');
  return {
    agents: count,
    opponent: hasOpponent ? checkOpponent(game, opponent) : undefined,
    pace: numberIn(0.1, 60)('pace', pace ?? DEFAULT_PACE),
  };
}

function checkOpponent(game: GameDescription, given: unknown): Player<unknown, Tagged> {
  if (typeof given === 'function') return given as Player<unknown, Tagged>;
  const { name, player } = findOpponent(game, given);
  if (typeof player === 'function') return player;
  throw mistake(`The player ${show(name)} must be loaded first. Give the Player as the opponent.`);
}

const mistake = (message: string) => new GameError('invalid-options', message);
