// The `test` of the pages' specs. It fails on a console error, an exception or a request to
// another host, whatever the test was about.
import { readFileSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { build } from 'esbuild';
import { inlineAssets } from '../../scripts/inline-assets.js';
import { serveSite, siteFolder } from '../../scripts/site.js';
import { root } from '../../scripts/workspace.js';
import { serveWithNginx } from './nginx.js';

export { expect };

const HOSTS = {
  file: () => ({ url: `${pathToFileURL(siteFolder).href}/`, close() {} }),
  http: () => serveSite({ port: 0, base: '/some/folder/' }),
  nginx: serveWithNginx,
};

export const test = base.extend({
  host: ['http', { option: true, scope: 'worker' }],
  site: [
    async ({ host }, use) => {
      const { url, close } = await HOSTS[host]();
      await use(url);
      await close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  context: async ({ context, site }, use) => {
    const faults = [];
    context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    context.on('weberror', (thrown) => faults.push(thrown.error().stack));
    context.on('request', (request) => {
      const url = request.url();
      const own = url.startsWith(site) || url.startsWith(pathToFileURL(root).href);
      if (!own && !/^(blob|data):/.test(url)) faults.push(`A request went to ${url}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** A button by its exact name. */
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Presses a button that saves a file, and gives the file's bytes. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

/** Presses a button that asks for a file, and gives it one. */
export async function upload(page, name, contents, fileName = 'file.txt') {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await chooser.setFiles({ name: fileName, mimeType: 'text/plain', buffer: Buffer.from(contents) });
}

/** Drops a file on the page. */
export async function drop(page, contents, fileName = 'file.txt') {
  const dataTransfer = await page.evaluateHandle(
    ([bytes, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [[...Buffer.from(contents)], fileName],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** Call it before opening the page. It gives a function that lists the sounds played so far. */
export async function recordSounds(page) {
  await page.addInitScript(() => {
    window.sounds = [];
    addEventListener('recreo-sound', ({ detail }) => window.sounds.push(detail));
  });
  return () => page.evaluate(() => window.sounds);
}

/** Call it before opening the page. It stores each value, unless the page already has that key. */
export async function seedStorage(page, entries) {
  await page.addInitScript((pairs) => {
    for (const [key, text] of pairs) if (!(key in localStorage)) localStorage.setItem(key, text);
  }, Object.entries(entries));
}

/** Call it before opening the page. It fills storage from a sample: JSON values by their keys. */
export async function seedStorageSample(page, file) {
  const entries = Object.entries(JSON.parse(readFileSync(file)));
  await seedStorage(
    page,
    Object.fromEntries(entries.map(([key, value]) => [key, JSON.stringify(value)])),
  );
}

/** Where to click or tap for each cell of the page's grid, which has this many columns. */
export async function gridOf(page, columns) {
  const sheet = page.locator('.grid-sheet');
  await sheet.scrollIntoViewIfNeeded();
  const side = (await sheet.boundingBox()).width / columns;
  const at = (row, column) => ({ position: { x: (column + 0.5) * side, y: (row + 0.5) * side } });
  return { sheet, at, side };
}

/** Expects the real `recreo verify` to accept this replay, and to refuse it with a higher score. */
export function expectVerifiable(bytes) {
  const verify = (contents) => {
    const file = test.info().outputPath('replay.json');
    writeFileSync(file, contents);
    const command = [join(root, 'apps/cli/dist/main.js'), 'verify', file];
    return spawnSync(process.execPath, command, { encoding: 'utf8' });
  };
  expect(verify(bytes)).toMatchObject({ status: 0 });
  const replay = JSON.parse(bytes);
  replay.result.score += 1;
  const { status, stdout, stderr } = verify(JSON.stringify(replay));
  expect(status).not.toBe(0);
  expect(stdout + stderr).toContain('claims');
}

export async function expectAccessible(page) {
  // Colours are judged as they are once nothing is fading in.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}

/** Opens a page of someone else's with this body, and then imports these entries of the elements. */
export async function embed(page, body, ...entries) {
  const { outputFiles } = await build({
    stdin: {
      contents: entries.map((name) => `export * as ${name} from './${name}';`).join(''),
      resolveDir: join(root, 'packages/elements/src'),
    },
    bundle: true,
    globalName: 'Recreo',
    write: false,
    plugins: [inlineAssets],
  });
  await page.setContent(`<!doctype html><html lang="en"><title>A page</title><main>${body}</main>`);
  await page.addScriptTag({ content: outputFiles[0].text });
}
