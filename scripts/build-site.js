// Builds the pages that are named, or all of them, into `dist/site`, and their policy beside it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { policyFor } from './policy.js';
import { buildPage, PAGES, policyFile, siteFolder } from './site.js';

const named = process.argv.slice(2);
mkdirSync(siteFolder, { recursive: true });
for (const name of named.length > 0 ? named : Object.keys(PAGES)) {
  writeFileSync(join(siteFolder, `${name}.html`), await buildPage(name));
}

const built = readdirSync(siteFolder).filter((file) => file.endsWith('.html'));
writeFileSync(
  policyFile,
  policyFor(built.map((file) => readFileSync(join(siteFolder, file), 'utf8'))),
);
