// The two halves of a release: `version` applies the changesets, and `publish` sends the packages
// to npm and tags them. `publish --dry-run` only shows what would go.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publishTarballs } from './publish.js';
import { run } from './run.js';
import { publicPackages, publishedManifests, readJson, root } from './workspace.js';

const changeset = (command) => run('npx', ['--no', 'changeset', command]);

function version() {
  changeset('version');
  run('npm', ['run', '-s', 'format']);
}

function publish(flags) {
  const isDryRun = flags.includes('--dry-run');
  if (!isDryRun) nameRepository(process.env.RECREO_REPOSITORY);
  run('npm', ['run', '-s', 'tarballs']);
  publishTarballs(publishedManifests(), flags);
  if (!isDryRun) changeset('tag');
}

/** npm trusts a workflow only with packages that name its repository. */
function nameRepository(address) {
  if (!address) throw new Error('Set RECREO_REPOSITORY to https://github.com/OWNER/REPOSITORY.');
  for (const directory of [undefined, ...publicPackages().map(({ id }) => `packages/${id}`)]) {
    const file = join(root, directory ?? '', 'package.json');
    const repository = { type: 'git', url: `git+${address}.git`, directory };
    writeFileSync(file, `${JSON.stringify({ ...readJson(file), repository }, null, 2)}\n`);
  }
}

const [command, ...flags] = process.argv.slice(2);
process.chdir(root);
if (command === 'version') version();
else if (command === 'publish') publish(flags);
else throw new Error('Usage: node scripts/release.js version | publish [--dry-run]');
