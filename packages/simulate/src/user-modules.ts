import { pathToFileURL } from 'node:url';
import { isRecord, show } from '@recreo/core/authoring';
import { checkDescription, isDescription, type GameDescription } from './description';
import { RunError } from './errors';
import { blame } from './thrown';
import { aboutFile } from './files';

type Exports = Readonly<Record<string, unknown>>;

/** The default export of a bot's module, or else its `player`. */
export async function importPlayer(path: string): Promise<unknown> {
  const hint = /\.[cm]?[jt]s$/.test(path) ? '' : ` A bot in another language is 'exec:COMMAND'.`;
  const exports = await importModule(path, hint);
  const player = exports.default ?? exports.player;
  if (typeof player === 'function') return player;
  throw new RunError(`${path} must export a Player as its default, not ${show(player)}.`);
}

/** The game of a module that exports a description, or an `engine` and perhaps a `player`. */
export async function importGame(path: string): Promise<GameDescription> {
  const description = findDescription(await importModule(path, ''));
  if (isRecord(description.engine)) return aboutFile(path, () => checkDescription(description));
  throw new RunError(`${path} must export an Engine as "engine", or a description as its default.`);
}

function findDescription(exports: Exports): Exports {
  const main = isRecord(exports.default) ? exports.default : {};
  if (isDescription(main)) return main;
  const { engine = exports.default, player } = 'engine' in main ? main : exports;
  return { engine, players: typeof player === 'function' ? { solver: player } : {} };
}

async function importModule(path: string, hint: string): Promise<Exports> {
  try {
    return (await import(/* @vite-ignore */ pathToFileURL(path).href)) as Exports;
  } catch (error) {
    throw blame(`${path} does not load.${hint}`, error);
  }
}
