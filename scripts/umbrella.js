// Assembles the root package, `recreo`, from the built packages and the built command. From a git
// URL npm can install only a repository's root, so that holds every package under a subpath.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicPackages, root } from './workspace.js';

const IMPORT_OF_A_PACKAGE =
  /(?<=\b(?:from|import|require)[ (]['"])@recreo\/(\w+)(?:\/(\w+))?(?=['"])/g;

const lib = join(root, 'dist', 'lib');
const cli = join(root, 'dist', 'cli');

export function assembleUmbrella() {
  for (const folder of [lib, cli]) rmSync(folder, { recursive: true, force: true });
  cpSync(join(root, 'apps/cli/dist'), cli, { recursive: true });
  for (const { id, folder } of publicPackages()) {
    copyPackage(join(folder, 'dist'), join(lib, id));
    writeMainEntry(id);
  }
}

/** Copies a package's output, with each import of another package sent to the copy beside it. */
function copyPackage(from, to) {
  mkdirSync(to, { recursive: true });
  // The files for a `<script>` tag come with `@recreo/elements` alone.
  for (const file of readdirSync(from).filter((name) => !name.startsWith('recreo-'))) {
    const extension = /\.c[jt]s$/.test(file) ? 'cjs' : 'js';
    const copyOf = (_, id, entry = 'index') => `../${id}/${entry}.${extension}`;
    const code = readFileSync(join(from, file), 'utf8');
    writeFileSync(join(to, file), code.replace(IMPORT_OF_A_PACKAGE, copyOf));
  }
}

/** `recreo/tetris/solver` is `tetris/solver.js`, so `recreo/tetris` needs a `tetris.js`. */
function writeMainEntry(id) {
  const files = {
    js: `export * from './${id}/index.js';`,
    cjs: `module.exports = require('./${id}/index.cjs');`,
    'd.ts': `export * from './${id}/index.js';`,
    'd.cts': `export * from './${id}/index.cjs';`,
  };
  for (const [extension, code] of Object.entries(files)) {
    writeFileSync(join(lib, `${id}.${extension}`), `${code}\n`);
  }
}
