// The arcade as static files: building its pages, and serving them on this machine.
import { join } from 'node:path';
import { build, preview } from 'vite';
import { licenceNotice } from './licences.js';
import { buildWasm } from './wasm.js';
import { publicPackages, root } from './workspace.js';

export const siteFolder = join(root, 'dist', 'site');

export const policyFile = join(root, 'dist', 'recreo-policy.conf');

/** Each page of the site, and its source under `apps`. */
export const PAGES = {
  index: 'home/index.html',
  about: 'home/about.html',
  samegame: 'samegame/index.html',
  tetris: 'tetris/index.html',
  minesweeper: 'minesweeper/index.html',
  arkanoid: 'arkanoid/index.html',
  life: 'life/index.html',
};

/** The text of a page, with its script, styles, type and licences inside it. */
export async function buildPage(name, { minify = true } = {}) {
  await buildWasm(publicPackages().map(({ folder }) => folder));
  const input = join(root, 'apps', PAGES[name]);
  const modules = [];
  const listModules = { name: 'recreo:modules', transform: (_, id) => void modules.push(id) };
  const { output } = await build({
    plugins: [listModules],
    worker: { plugins: () => [listModules] },
    configFile: join(root, 'scripts', 'vite.page.js'),
    root: join(input, '..'),
    build: { write: false, minify, rolldownOptions: { input } },
  });
  if (output.length !== 1) {
    throw new Error(`${name} needs more than one file: ${output.map((file) => file.fileName)}.`);
  }
  return `${output[0].source.trimEnd()}\n${licenceNotice(modules)}`;
}

/** Serves the built site on localhost, on `port` or the next free one. */
export async function serveSite({ port, base = '/' }) {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base,
    build: { outDir: siteFolder },
    preview: { port },
    logLevel: 'error',
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
