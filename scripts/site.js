// The arcade as static files: building its pages, and serving them on this machine.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { licenceNotice } from './licences.js';
import { gameIds, root } from './workspace.js';

export const siteFolder = join(root, 'dist', 'site');

export const policyFile = join(root, 'dist', 'recreo-policy.conf');

/** Each page of the site and its source: the cover, About, and the games that have one. */
export const PAGES = {
  index: 'apps/home/index.html',
  about: 'apps/home/about.html',
  ...Object.fromEntries(
    gameIds()
      .map((id) => [id, `apps/${id}/index.html`])
      .filter(([, source]) => existsSync(join(root, source))),
  ),
};

/** The text of a page, with its script, styles, font and licences inside it. */
export async function buildPage(name, { minify = true } = {}) {
  const { build } = await import('vite');
  const input = join(root, PAGES[name]);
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

export const pageFile = (name) => join(siteFolder, `${name}.html`);

export async function writePage(name) {
  mkdirSync(siteFolder, { recursive: true });
  writeFileSync(pageFile(name), await buildPage(name));
}

function hashesOf(tag, pages) {
  const blocks = pages.flatMap((html) => [
    ...html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 'gs')),
  ]);
  const hashes = blocks.map(
    ([, text]) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
  );
  return [...new Set(hashes)].join(' ');
}

/**
 * Writes the site's Content-Security-Policy as a directive of nginx. Pages hold their scripts and
 * styles inline, so it names each by its hash.
 */
export function writePolicy() {
  const built = Object.keys(PAGES).map(pageFile).filter(existsSync);
  const pages = built.map((file) => readFileSync(file, 'utf8'));
  const policy = [
    "default-src 'none'",
    // This allows compiling WebAssembly, and not `eval`.
    `script-src 'wasm-unsafe-eval' ${hashesOf('script', pages)}`,
    `style-src ${hashesOf('style', pages)}`,
    // The rooms, where a server has them.
    "connect-src 'self'",
    'worker-src blob:',
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  writeFileSync(policyFile, `add_header Content-Security-Policy "${policy.join('; ')}" always;\n`);
}

/** Serves the built site on localhost, on `port` or the next free one. */
export async function serveSite({ port, base = '/' }) {
  const { preview } = await import('vite');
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
