import { pathToFileURL } from 'node:url';
import { createRandom, type Tagged } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { GAMES, type AnyPlayer, type SimulatedGame } from './games';
import type { Journal } from './journal';
import { describeThrown, nonsense } from './play-game';
import type { PlayerId } from './settings';

/** Gives the player that writes to a journal. */
export type Contestant = (journal: Journal) => AnyPlayer;

const randomPlayer: AnyPlayer = ({ seed }) => {
  const random = createRandom(seed);
  return (_view, actions) => random.pick(actions);
};

/** Only a module is watched, so the results of the built-in players never depend on a clock. */
export async function loadPlayer(game: SimulatedGame, { name }: PlayerId): Promise<Contestant> {
  if (name === 'random') return () => randomPlayer;
  if (name === 'solver') {
    const { player } = await GAMES[game].loadSolver();
    return () => player as AnyPlayer;
  }
  const player = await importPlayer(name);
  return (journal) => guard(player, journal);
}

async function importPlayer(path: string): Promise<AnyPlayer> {
  let exported: unknown;
  try {
    ({ default: exported } = (await import(pathToFileURL(path).href)) as { default?: unknown });
  } catch (error) {
    throw new Error(`${path} does not load. ${describeThrown(error)}`, { cause: error });
  }
  if (typeof exported === 'function') return exported as AnyPlayer;
  throw new Error(`${path} must export a Player as its default, not ${show(exported)}.`);
}

/**
 * A view shares arrays with its state, and a bot may keep and change what it returned. So only
 * copies go in and out: whatever a bot does to them, the game is the one in its replay.
 */
function guard(player: AnyPlayer, journal: Journal): AnyPlayer {
  return (options) => {
    const choose: unknown = refusePromise(journal.watch(() => player(options)));
    if (typeof choose !== 'function') {
      throw nonsense(`A Player must return the function that chooses moves, not ${show(choose)}.`);
    }
    return (view, actions) => {
      const copies = [copy(view), copy(actions)];
      return journal.watch(() => toJson(refusePromise(Reflect.apply(choose, undefined, copies))));
    };
  };
}

function refusePromise(answer: unknown): unknown {
  if (!(answer instanceof Promise)) return answer;
  answer.catch(() => undefined);
  throw nonsense('A Player must answer at once, not with a promise.');
}

function toJson(answer: unknown): Tagged {
  try {
    return JSON.parse(JSON.stringify(answer)) as Tagged;
  } catch {
    throw nonsense(`An answer must be an action or a list of them, in JSON, not ${show(answer)}.`);
  }
}

/** For JSON, this is several times quicker than `structuredClone`. */
function copy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy);
  const fields: Record<string, unknown> = { ...value };
  for (const key in fields) if (typeof fields[key] === 'object') fields[key] = copy(fields[key]);
  return fields;
}
