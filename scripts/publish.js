// Sends the tarballs to the registry. npm itself does it, since it can exchange a workflow's
// identity for a token.
import { join } from 'node:path';
import semver from 'semver';
import { outputOf, run } from './run.js';
import { tarballFolder } from './workspace.js';

/** Publishes each of these versions that npm lacks. `flags` go to `npm publish`. */
export function publishTarballs(manifests, flags) {
  for (const { name, version } of manifests) {
    if (isPublished(name, version)) continue;
    const file = `${name.replace('@', '').replace('/', '-')}-${version}.tgz`;
    const settings = ['--access', 'public', '--tag', tagOf(version)];
    run('npm', ['publish', join(tarballFolder, file), ...settings, ...flags]);
  }
}

function isPublished(name, version) {
  try {
    const found = outputOf('npm', ['view', `${name}@${version}`, '--json', '--silent']);
    return found.trim() !== '';
  } catch (error) {
    if (error.message.includes('E404')) return false;
    throw error;
  }
}

/** A prerelease must not become `latest`: `1.0.0-beta.2` goes to `beta`. */
function tagOf(version) {
  const label = semver.prerelease(version)?.[0];
  if (label === undefined) return 'latest';
  // npm refuses a tag that reads as a range of versions, such as `0`.
  return semver.validRange(String(label)) ? 'next' : label;
}
