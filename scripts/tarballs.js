// Packs each public package, as it was last built, into `dist/tarballs`. The umbrella builds itself.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { publishedManifests, root, tarballFolder } from './workspace.js';

const filters = publishedManifests().map(({ name }) => `--filter ${name}`);

rmSync(tarballFolder, { recursive: true, force: true });
execSync(`npm run -s pnpm -- ${filters.join(' ')} pack --pack-destination "${tarballFolder}"`, {
  cwd: root,
  stdio: ['ignore', 'ignore', 'inherit'],
});
