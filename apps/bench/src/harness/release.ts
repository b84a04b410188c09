// The built checkout of an earlier release, which RECREO_RELEASE names.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderNamedBy } from './system';

/** What a new option may cost the games that do not use it. */
export const AS_FAST_AS_RELEASE = { atLeast: 0.95 };

/** An entry of one of the release's packages. Without a release, it says so and gives nothing. */
export async function importReleased<Module>(id: string, entry = 'index') {
  const folder = folderNamedBy('RECREO_RELEASE');
  if (!folder) {
    console.log('  RECREO_RELEASE is not set, so there is no comparison.');
    return undefined;
  }
  const path = join(folder, 'packages', id, 'dist', `${entry}.js`);
  return (await import(pathToFileURL(path).href)) as Module;
}
