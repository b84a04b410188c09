import { pathToFileURL } from 'node:url';
import type { AnyEngine } from '@recreo/core';
import { isRecord, show } from '@recreo/core/authoring';
import { describeThrown, isMachineLimit, RunError } from '../players/bot';

const NEEDED_FUNCTIONS = [
  'initialize',
  'transition',
  'step',
  'actions',
  'status',
  'result',
  'view',
];

type Exports = Readonly<Record<string, unknown>>;

/** The default export of a bot's module. */
export async function importPlayer(path: string): Promise<unknown> {
  const hint = /\.[cm]?[jt]s$/.test(path) ? '' : ` A bot in another language is 'exec:COMMAND'.`;
  const { default: player } = await importModule(path, hint);
  if (typeof player === 'function') return player;
  throw new RunError(`${path} must export a Player as its default, not ${show(player)}.`);
}

/** A module's `engine`, or its default export, and its `player` if it has one. */
export async function importEngine(path: string): Promise<{ engine: AnyEngine; player: unknown }> {
  const exports = await importModule(path, '');
  const fallback = exports.default;
  // Node finds the named exports of only some CommonJS modules.
  const named = isRecord(fallback) && 'engine' in fallback ? fallback : exports;
  const { engine = fallback, player } = named;
  if (!isRecord(engine))
    throw new RunError(`${path} must export an Engine as "engine" or as its default.`);
  const missing = [
    ...(typeof engine.id === 'string' ? [] : ['id']),
    ...(Number.isSafeInteger(engine.rulesVersion) ? [] : ['rulesVersion']),
    ...NEEDED_FUNCTIONS.filter((name) => typeof engine[name] !== 'function'),
  ];
  if (missing.length > 0) throw new RunError(`The engine of ${path} lacks ${missing.join(', ')}.`);
  return {
    engine: engine as unknown as AnyEngine,
    player: typeof player === 'function' ? player : undefined,
  };
}

async function importModule(path: string, hint: string): Promise<Exports> {
  try {
    return (await import(/* @vite-ignore */ pathToFileURL(path).href)) as Exports;
  } catch (error) {
    if (isMachineLimit(error)) throw error;
    throw new RunError(`${path} does not load.${hint} ${describeThrown(error)}`);
  }
}
