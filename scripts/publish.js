// Publishes each tarball whose version npm lacks. npm itself does it, since it can exchange a
// workflow's identity for a token. Arguments, such as `--dry-run`, go to `npm publish`.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { publishedManifests, tarballFolder } from './workspace.js';

for (const { name, version } of publishedManifests()) {
  const known = spawnSync('npm', ['view', `${name}@${version}`, 'version'], { encoding: 'utf8' });
  if (known.stdout.trim() === version) continue;
  const tarball = join(tarballFolder, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`);
  const args = ['publish', tarball, '--access', 'public', ...process.argv.slice(2)];
  execFileSync('npm', args, { stdio: 'inherit' });
}
