import { GameError, type AnyEngine, type Replay, type Seed } from '@recreo/core';
import { checkInteger, checkSeed } from '@recreo/core/authoring';
import type { GameDescription } from '../description';
import { lengthOf, type Part } from './encoding';
import { Episodes } from './episodes';
import { readSetup, type EnvironmentOptions } from './options';

/** The sizes of an environment, as JSON. */
export interface Spec {
  readonly game: string;
  readonly count: number;
  /** Of one game. With a single part it has that part's shape, and otherwise it is flat. */
  readonly observation: {
    readonly dtype: 'uint8' | 'float32';
    readonly shape: readonly number[];
    readonly parts: readonly Part[];
    /** How many numbers at its end seldom change, such as Arkanoid's bricks. */
    readonly steady: number;
  };
  /** An action is a whole number below this. */
  readonly actionCount: number;
  readonly maxSteps: number;
}

/** All the games after a step, one after another. The next step updates these arrays, so only read them. */
export interface Step {
  readonly observations: Uint8Array | Float32Array;
  /** 1 for each action that the rules would accept. Any other only uses up the step. */
  readonly masks: Uint8Array;
  /** The score that the step gained. */
  readonly rewards: Float64Array;
  readonly scores: Float64Array;
  /** 1 where the game is over. */
  readonly terminated: Uint8Array;
  /** 1 where it is not, but has had `maxSteps`. */
  readonly truncated: Uint8Array;
  /** 1 where the `steady` numbers of the observation may differ from those of the step before. */
  readonly steadyChanged: Uint8Array;
}

/** Some games that are stepped together. */
export interface Environment {
  readonly spec: Spec;
  /**
   * Starts an episode in every game: from a seed each, or from one whole number, to which game i
   * adds i. Its later episodes are dealt from `SEED-1`, `SEED-2`…, as is the next if it gets no seed.
   */
  reset(seeds?: Seed | readonly (Seed | null)[]): Step;
  /** Plays an action in each game. One that ended in the step before ignores it, and starts anew. */
  step(actions: ArrayLike<number>): Step;
  /** The replay of a game's episode so far, which is whole in the step that ends it. */
  replay(index?: number): Replay;
  /** A game drawn in plain text. */
  toText(index?: number): string;
}

/** The most that the observations and masks of one step may take. */
const MAX_STEP_BYTES = 2 ** 28;

/** Makes an environment, which must be `reset` with a seed before its first step. */
export function createEnvironment<Game extends AnyEngine>(
  options: EnvironmentOptions<EnvironmentOptions['game'] | GameDescription<Game>>,
): Environment {
  const setup = readSetup(options);
  const { engine, count, maxSteps } = setup;
  const { dtype = 'float32', parts, actionCount, steady = 0 } = setup.encoding;
  const length = lengthOf(parts);
  const Observations = dtype === 'uint8' ? Uint8Array : Float32Array;
  if (count * (length * Observations.BYTES_PER_ELEMENT + actionCount) > MAX_STEP_BYTES) {
    throw new GameError(
      'too-large',
      `A step of these games would take over ${MAX_STEP_BYTES} bytes.`,
    );
  }

  const last: Step = {
    observations: new Observations(count * length),
    masks: new Uint8Array(count * actionCount),
    rewards: new Float64Array(count),
    scores: new Float64Array(count),
    terminated: new Uint8Array(count),
    truncated: new Uint8Array(count),
    steadyChanged: new Uint8Array(count),
  };

  const games = Array.from({ length: count }, (_, i) => {
    const values = last.observations.subarray(i * length, (i + 1) * length);
    return new Episodes(setup, values, last.masks.subarray(i * actionCount, (i + 1) * actionCount));
  });

  function publish(game: Episodes, i: number, reward: number): void {
    last.rewards[i] = reward;
    last.scores[i] = game.score;
    last.terminated[i] = +game.terminated;
    last.truncated[i] = +game.truncated;
    last.steadyChanged[i] = +game.steadyChanged;
  }

  function startedGame(index: number): Episodes {
    const game = games[checkInteger('index', index, 0, count - 1, 'invalid-argument')]!;
    if (game.state !== undefined) return game;
    throw new GameError('invalid-argument', 'The environment must first be reset with a seed.');
  }

  const shape = parts.length === 1 ? parts[0]!.shape : [length];
  const observation = { dtype, shape, parts, steady };
  return {
    spec: { game: engine.id, count, observation, actionCount, maxSteps },
    reset(given) {
      const seeds = listSeeds(given, count);
      if (seeds.includes(undefined)) startedGame(0);
      games.forEach((game, i) => {
        game.reset(seeds[i]);
        publish(game, i, 0);
      });
      return last;
    },
    step(actions) {
      startedGame(0);
      checkLength('actions', actions, count);
      // All are checked first, so that a mistake leaves every game as it was.
      for (let i = 0; i < count; i++)
        checkInteger('An action', actions[i], 0, actionCount - 1, 'invalid-action');
      games.forEach((game, i) => publish(game, i, game.step(actions[i]!)));
      return last;
    },
    replay: (index = 0) => startedGame(index).replay(),
    toText: (index = 0) => engine.toText(startedGame(index).state),
  };
}

function listSeeds(given: unknown, count: number): (string | undefined)[] {
  if (given === undefined) return Array<undefined>(count).fill(undefined);
  if (Number.isSafeInteger(given))
    return Array.from({ length: count }, (_, i) => String((given as number) + i));
  const seeds: readonly unknown[] = Array.isArray(given) ? given : [given];
  checkLength('seeds', seeds, count);
  return seeds.map((seed) => (seed === null ? undefined : String(checkSeed(seed))));
}

function checkLength(name: string, list: ArrayLike<unknown> | undefined, count: number): void {
  if (list?.length === count) return;
  throw new GameError('invalid-argument', `The ${name} must be a list of ${count}, one a game.`);
}
