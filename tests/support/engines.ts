// Every engine in the workspace, by the id that its saves and replays carry.
import { entryPoints, gameIds, root } from '../../scripts/workspace.js';

const sources = gameIds().flatMap((id) => Object.values(entryPoints(`${root}packages/${id}`)));
const entries = await Promise.all(sources.map(async (source) => [source, await import(source)]));
const withEngines = entries.filter(([, { engine }]) => engine);

export const ENGINES = Object.fromEntries(withEngines.map(([, { engine }]) => [engine.id, engine]));

/** The source files that export them. */
export const ENGINE_SOURCES = withEngines.map(([source]) => source);
