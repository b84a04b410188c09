// Writes `apps/tetris/tetris.html`, the committed copy of the Tetris page that plays straight from
// a clone. With `--check` it writes nothing, and fails if that file is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPage } from './site.js';
import { buildWasm } from './wasm.js';
import { root } from './workspace.js';

const FILE = 'apps/tetris/tetris.html';

const HEADER = `<!doctype html>
<!--
  GENERATED FILE: do not edit. Run \`npm run standalone\` to make it again.

  Tetris in one file, which needs no build step, no other file and no network: open it and play.
  The source to read and change is in apps/tetris/src (the page), packages/tetris/src (the rules),
  packages/elements/src (the game in a page), packages/ui/src and packages/core/src.

  MIT licence, the Recreo contributors. It includes pure-rand, Valibot, Preact's signals and ZzFX
  (MIT licence) and the typeface Bricolage Grotesque (SIL Open Font License 1.1).
-->
<html data-standalone `;

// The bundler names each module by its path from here, which must not depend on the caller.
process.chdir(root);
await buildWasm();
const built = await buildPage('tetris', { minify: false });
const page = built.replace(/^<!doctype html>\s*<html /, () => HEADER);

if (!process.argv.includes('--check')) {
  writeFileSync(join(root, FILE), page);
} else if (readFileSync(join(root, FILE), 'utf8') !== page) {
  console.error(`${FILE} is out of date. Run \`npm run standalone\` and commit it.`);
  process.exitCode = 1;
}
