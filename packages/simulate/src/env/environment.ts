import { GameError, type AnyEngine } from '@recreo/core';
import { checkBoolean, checkInteger, checkOptions, checkSeed } from '@recreo/core/authoring';
import type { GameDescription } from '../description';
import { lengthOf, measureAllowed } from './encoding';
import {
  readEpisode,
  replayOf,
  startEpisode,
  stateOf,
  writeEpisode,
  type Episode,
} from './episode';
import { createRenderer } from './frames';
import { checkGameOptions, readSetup, type Setup } from './options';
import { SoloGame, type Game } from './solo';
import type { Environment, EnvironmentOptions, Step } from './types';
import { VersusGame } from './versus';

/** The most that the observations and masks of one step may take. */
const MAX_STEP_BYTES = 2 ** 28;

/** Makes an environment, which must be `reset` with a seed, or given states, before its first step. */
export function createEnvironment<Engine extends AnyEngine, View, Move>(
  options: EnvironmentOptions<
    EnvironmentOptions['game'] | GameDescription<Engine> | GameDescription<Engine, View, Move>
  >,
): Environment {
  const setup = readSetup(options);
  const { engine, count, agents, maxSteps, stepsPerSecond } = setup;
  const { dtype = 'float32', parts, actionCount, steady = 0, features = [] } = setup.encoding;
  const rows = count * agents;
  const last = createStep(setup);
  const Kind = setup.game.match ? VersusGame : SoloGame;
  const games: Game[] = Array.from({ length: count }, (_, i) => new Kind(setup, last, i));
  const { frame, render } = createRenderer(setup);
  let areAllStarted = false;

  function episodeOf(index: number): Episode {
    const { episode } = games[checkInteger('index', index, 0, count - 1, 'invalid-argument')]!;
    if (episode) return episode;
    throw new GameError('invalid-argument', 'The environment must first be reset with a seed.');
  }

  function agentAt(row: number) {
    const index = Math.floor(checkInteger('row', row, 0, rows - 1, 'invalid-argument') / agents);
    episodeOf(index);
    const agent = games[index]!.agents[row % agents]!;
    return { agent, view: games[index]!.view(agent) };
  }

  /** It takes all the episodes at once, so that a mistake in one leaves every game as it was. */
  function enter(episodes: readonly (Episode | null)[]): Step {
    if (!areAllStarted) episodes.forEach((episode, i) => episode ?? episodeOf(i));
    last.steadyChanged.fill(0);
    episodes.forEach((episode, i) => episode && games[i]!.enter(episode));
    areAllStarted = true;
    return last;
  }

  const shape = parts.length === 1 ? parts[0]!.shape : [lengthOf(parts)];
  const observation = { dtype, shape, parts, steady };
  const sizes = { count, agents, observation, actionCount, maxSteps };
  return {
    spec: { game: engine.id, ...sizes, features, frame, stepsPerSecond },
    reset(given, how = {}) {
      const { mask, options } = checkOptions(how, ['mask', 'options']);
      const chosen = mask === undefined ? undefined : checkList('mask', mask, count);
      const changes = options === undefined ? undefined : checkGameOptions(options);
      const episodes = listSeeds(given, count).map((seed, i) => {
        if (chosen && !checkBoolean('An entry of the mask', chosen[i])) return null;
        const series = seed === undefined ? episodeOf(i).series : { seed, next: 0 };
        return startEpisode(setup, series, changes);
      });
      return enter(episodes);
    },
    seed(given) {
      listSeeds(given, count).forEach((seed, i) => {
        if (seed !== undefined) episodeOf(i).series = { seed, next: 0 };
      });
    },
    step(actions) {
      episodeOf(0);
      checkList('actions', actions, rows);
      // All are checked first, so that a mistake leaves every game as it was.
      for (let i = 0; i < rows; i++)
        checkInteger('An action', actions[i], 0, actionCount - 1, 'invalid-action');
      last.steadyChanged.fill(0);
      for (let i = 0; i < count; i++) games[i]!.step(actions);
      return last;
    },
    features(row = 0) {
      const { agent, view } = agentAt(row);
      if (features.length > 0) return measureAllowed(agent.encoder, view, agent.mask, features);
      throw new GameError('invalid-argument', `These actions of ${engine.id} have no features.`);
    },
    render(row = 0, size = frame) {
      const { agent, view } = agentAt(row);
      return render(view, agent.values, size);
    },
    getState(index = 0, how = {}) {
      const { history = true } = checkOptions(how, ['history']);
      return writeEpisode(engine, episodeOf(index), checkBoolean('history', history));
    },
    setStates(states) {
      const read = (state: unknown) => (state === null ? null : readEpisode(setup, state));
      return enter(Array.from(checkList('states', states, count), read));
    },
    replay: (index = 0) => replayOf(engine, episodeOf(index)),
    toText: (index = 0) => engine.toText(stateOf(engine, episodeOf(index))),
  };
}

function createStep({ count, agents, encoding }: Setup): Step {
  const rows = count * agents;
  const length = lengthOf(encoding.parts);
  const Observations = encoding.dtype === 'uint8' ? Uint8Array : Float32Array;
  if (rows * (length * Observations.BYTES_PER_ELEMENT + encoding.actionCount) > MAX_STEP_BYTES) {
    const message = `A step of these games would take over ${MAX_STEP_BYTES} bytes.`;
    throw new GameError('too-large', message);
  }
  return {
    observations: new Observations(rows * length),
    masks: new Uint8Array(rows * encoding.actionCount),
    rewards: new Float64Array(rows),
    scores: new Float64Array(rows),
    statuses: new Uint8Array(rows),
    terminated: new Uint8Array(rows),
    truncated: new Uint8Array(rows),
    steadyChanged: new Uint8Array(rows),
  };
}

function listSeeds(given: unknown, count: number): (string | undefined)[] {
  if (given === undefined) return Array<undefined>(count).fill(undefined);
  if (Number.isSafeInteger(given))
    return Array.from({ length: count }, (_, i) => String((given as number) + i));
  const seeds = checkList('seeds', Array.isArray(given) ? given : [given], count);
  return Array.from(seeds, (seed) => (seed === null ? undefined : String(checkSeed(seed))));
}

function checkList(name: string, given: unknown, length: number): ArrayLike<unknown> {
  const list = given as ArrayLike<unknown> | undefined;
  if (list?.length === length) return list;
  throw new GameError('invalid-argument', `The ${name} must be a list of ${length}.`);
}
