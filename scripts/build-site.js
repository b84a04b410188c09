// Builds the pages that are named, or all of them, into `dist/site`.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPage, PAGES, siteFolder } from './site.js';
import { root } from './workspace.js';

const named = process.argv.slice(2);
const all = Object.keys(PAGES).filter((name) => existsSync(join(root, 'apps', PAGES[name])));
mkdirSync(siteFolder, { recursive: true });
for (const name of named.length > 0 ? named : all) {
  writeFileSync(join(siteFolder, `${name}.html`), await buildPage(name));
}
