// Packs each public package, as it was last built, into `dist/tarballs`.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { publicPackages, root } from './workspace.js';

const folder = join(root, 'dist', 'tarballs');
const filters = publicPackages().map(({ manifest }) => `--filter ${manifest.name}`);

rmSync(folder, { recursive: true, force: true });
execSync(`npm run -s pnpm -- ${filters.join(' ')} pack --pack-destination "${folder}"`, {
  cwd: root,
});
