import { readdirSync, readFileSync } from 'node:fs';
import { gameIds, root } from '../../scripts/workspace.js';

/** The bytes of each sample of a package whose name fits `pattern`. */
export function samplesOf(id, pattern) {
  const folder = `${root}packages/${id}/samples/`;
  const files = readdirSync(folder).filter((file) => pattern.test(file));
  if (files.length === 0) throw new Error(`${id} has no sample like ${pattern}.`);
  return files.map((file) => readFileSync(folder + file));
}

/** The same from every game's package: the saves or the replays of all engines. */
export const allSamples = (pattern) => gameIds().flatMap((id) => samplesOf(id, pattern));
