import { engine as arkanoid } from '@recreo/arkanoid';
import { GameError, type AnyEngine } from '@recreo/core';
import {
  checkChoice,
  checkOptions,
  checkSize,
  copyJson,
  integerIn,
  isRecord,
} from '@recreo/core/authoring';
import { engine as minesweeper } from '@recreo/minesweeper';
import { engine as samegame } from '@recreo/samegame';
import { engine as tetris } from '@recreo/tetris';
import { engine as research } from '@recreo/tetris/research';
import { GAMES, withSeed, type Options } from '../games';
import { encodeArkanoid } from './arkanoid';
import type { Encoding } from './encoding';
import { encodeMinesweeper } from './minesweeper';
import { encodeResearch } from './research';
import { encodeSameGame } from './samegame';
import { encodeTetrisKeys, encodeTetrisPlacements } from './tetris';

/** The games that have an environment. */
export const ENVIRONMENT_GAMES = Object.freeze([
  'samegame',
  'tetris',
  'minesweeper',
  'arkanoid',
  'tetris-research',
] as const);

/** Which environment to make. */
export interface EnvironmentOptions {
  readonly game: (typeof ENVIRONMENT_GAMES)[number];
  /** How many games are stepped together, up to 65,536. 1 by default. */
  readonly count?: number;
  /** The options of the game's `initialize`, without `seed`. A `variant` goes here. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** For Tetris: whether an action is a key, the default, or a place for the piece. */
  readonly actions?: 'keys' | 'placements';
  /** The ticks that pass after each action in a game with a clock, up to 3,600: 1, or 0 for placements. */
  readonly ticksPerStep?: number;
  /** An episode is truncated after this many steps. */
  readonly maxSteps?: number;
}

/** What the games of an environment have in common. */
export interface Setup {
  readonly engine: AnyEngine;
  readonly encoding: Encoding;
  readonly count: number;
  readonly maxSteps: number;
  optionsFor(seed: string): Options;
}

type Encode = (start: never, ticksPerStep?: number) => Encoding;

const ENCODED: Readonly<Record<EnvironmentOptions['game'], readonly [AnyEngine, Encode]>> = {
  samegame: [samegame, encodeSameGame],
  tetris: [tetris, encodeTetrisKeys],
  minesweeper: [minesweeper, encodeMinesweeper],
  arkanoid: [arkanoid, encodeArkanoid],
  'tetris-research': [research, encodeResearch],
};

const MAX_COUNT = 65_536;
const MAX_TICKS_PER_STEP = 3600;

export function readSetup(given: EnvironmentOptions): Setup {
  const {
    count = 1,
    options = {},
    actions,
    ticksPerStep,
    maxSteps,
  } = checkOptions(given, ['game', 'count', 'options', 'actions', 'ticksPerStep', 'maxSteps']);
  const game = checkChoice('game', given.game, ENVIRONMENT_GAMES);
  if (!isRecord(options) || 'seed' in options) {
    throw new GameError(
      'invalid-options',
      "The game's options must be an object without a seed, which reset takes.",
    );
  }
  if (actions !== undefined && game !== 'tetris') {
    throw new GameError('invalid-options', 'Only tetris has a choice of actions.');
  }
  const full = copyJson(GAMES[game].withDefaults?.(options) ?? options);
  const optionsFor = (seed: string) => withSeed(GAMES[game], full, seed);

  const [engine, byDefault] = ENCODED[game];
  const byPlacement =
    checkChoice('actions', actions ?? 'keys', ['keys', 'placements']) === 'placements';
  const ticks =
    ticksPerStep === undefined
      ? undefined
      : integerIn(0, MAX_TICKS_PER_STEP)('ticksPerStep', ticksPerStep);
  const start = engine.view(engine.initialize(optionsFor('0'))) as never;
  const encoding = (byPlacement ? encodeTetrisPlacements : byDefault)(start, ticks);
  return {
    engine,
    encoding,
    count: checkSize('count', count, MAX_COUNT),
    maxSteps: integerIn(1, Number.MAX_SAFE_INTEGER)('maxSteps', maxSteps ?? encoding.maxSteps),
    optionsFor,
  };
}
