// Writes the address in RECREO_REPOSITORY to each public `package.json`. npm trusts a workflow only
// with packages that name its repository.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicPackages, readJson, root } from './workspace.js';

const address = process.env.RECREO_REPOSITORY;
if (!address) throw new Error('Set RECREO_REPOSITORY to https://github.com/OWNER/REPOSITORY.');

for (const directory of [undefined, ...publicPackages().map(({ id }) => `packages/${id}`)]) {
  const file = join(root, directory ?? '', 'package.json');
  const repository = { type: 'git', url: `git+${address}.git`, directory };
  writeFileSync(file, `${JSON.stringify({ ...readJson(file), repository }, null, 2)}\n`);
}
