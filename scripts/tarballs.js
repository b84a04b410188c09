// Builds each public package and the umbrella, and packs them into `dist/tarballs`.
import { rmSync } from 'node:fs';
import { outputOf, run } from './run.js';
import { publishedManifests, root, tarballFolder } from './workspace.js';

const filters = publishedManifests().flatMap(({ name }) => ['--filter', name]);
const pack = [...filters, 'pack', '--pack-destination', tarballFolder];

run(process.execPath, ['scripts/build.js', 'umbrella'], { cwd: root });
rmSync(tarballFolder, { recursive: true, force: true });
outputOf('npm', ['run', '-s', 'pnpm', '--', ...pack], { cwd: root });
