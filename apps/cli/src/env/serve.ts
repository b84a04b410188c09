import { Console } from 'node:console';
import { isatty } from 'node:tty';
import {
  createEnvironment,
  type EnvironmentOptions,
  type GameDescription,
} from '@recreo/simulate/env';
import { ENVIRONMENT_GAMES, loadGame } from '@recreo/simulate/games';
import { blame, findOpponent, importGame } from '@recreo/simulate/internal';
import { nameGame } from '../common/engines';
import { explain, usageError } from '../common/errors';
import { printJson } from '../common/output';
import { readFrames, send } from './frames';
import { createAnswerer, jsonFrame } from './requests';

export interface EnvFlags extends Omit<EnvironmentOptions<GameDescription>, 'game'> {
  readonly engine?: string;
  readonly protocol?: number;
  readonly spec?: boolean;
}

const STDIN = 0;

/** `recreo env`. It ends when its input does. */
export async function serve(typed: string | undefined, given: EnvFlags): Promise<void> {
  const { engine, ...flags } = given;
  const name = nameGame(typed, engine, ENVIRONMENT_GAMES);
  if (engine === undefined) {
    if (name === undefined) throw usageError('Name a game, or give --engine.');
    return serveGame(await loadGame(name), flags);
  }
  // What a user's module logs must not land among the frames.
  globalThis.console = new Console(process.stderr);
  const game = await importGame(engine);
  const { id } = game.engine;
  if ((name ?? id) !== id) throw usageError(`${engine} is the engine of ${id}, not of ${name!}.`);
  await serveGame(game, flags).catch((error: unknown) => {
    throw explain(error) === undefined ? blame(`${engine} failed.`, error) : error;
  });
}

async function serveGame(game: GameDescription, given: EnvFlags): Promise<void> {
  const { spec, protocol = 1, ...flags } = given;
  const isChosen = (name: string) => name.toLowerCase() === flags.actions?.toLowerCase();
  const actions = Object.keys(game.encodings ?? {}).find(isChosen);
  const opponent = await loadOpponent(game, flags);
  const environment = createEnvironment({
    game,
    ...flags,
    ...opponent,
    ...(actions && { actions }),
  });
  const hello = { format: 'recreo-env', version: protocol, ...environment.spec };
  if (spec) {
    printJson(hello);
    return;
  }
  if (isatty(STDIN) || process.stdout.isTTY) {
    throw usageError('recreo env talks in binary to a program, such as recreo_gym. Try --spec.');
  }
  const answer = createAnswerer(environment, protocol);
  await send(jsonFrame('J', hello));
  for (const request of readFrames()) {
    // Even to await nothing would take a few hundredths of a step.
    const sending = send(answer(request));
    if (sending) await sending;
  }
}

/** The environment cannot wait for a player that is loaded on first use. */
async function loadOpponent(game: GameDescription, { agents = 1, opponent }: EnvFlags) {
  if (!game.match || agents === 2) return undefined;
  const { player } = findOpponent(game, opponent);
  return { opponent: typeof player === 'function' ? player : await player.load() };
}
