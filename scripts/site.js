// The arcade as static files: building its pages, and serving them on this machine.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { licenceNotice } from './licences.js';
import { buildWasm } from './wasm.js';
import { gameIds, publicPackages, root } from './workspace.js';

export const siteFolder = join(root, 'dist', 'site');

export const policyFile = join(root, 'dist', 'recreo-policy.conf');

/** Each page of the site and its source under `apps`: the cover, About, and the games that have one. */
export const PAGES = {
  index: 'home/index.html',
  about: 'home/about.html',
  ...Object.fromEntries(
    gameIds()
      .map((id) => [id, `${id}/index.html`])
      .filter(([, source]) => existsSync(join(root, 'apps', source))),
  ),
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
