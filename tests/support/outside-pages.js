// Plays the example pages and the tutorial's in Chromium, each in a folder where the tarballs are installed.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect } from '@playwright/test';
import { preview } from 'vite';
import { startServer } from './processes.js';

async function withPage(executablePath, url, play) {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    await page.goto(url);
    await play(page);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
}

const patiently = expect.configure({ timeout: 60_000 });

export const playScriptTag = (browser, folder) =>
  withPage(browser, pathToFileURL(join(folder, 'index.html')).href, async (page) => {
    const game = page.locator('recreo-tetris');
    await game.evaluate((element) => element.focus());
    for (let piece = 0; piece < 30; piece++) await page.keyboard.press('Space');
    await patiently.poll(() => game.evaluate(({ session }) => session.state.active)).toBeNull();
  });

export const playTutorial = (browser, folder) =>
  withPage(browser, pathToFileURL(join(folder, 'index.html')).href, async (page) => {
    const game = page.locator('game-2048');
    const moves = () => game.evaluate(({ session }) => session.move);
    await game.evaluate((element) => element.restart({ seed: 7 }));
    await game.getByRole('application').click();
    for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'u']) await page.keyboard.press(key);
    expect(await moves()).toBe(2);
    await game.getByRole('button', { name: '→' }).click();
    expect(await moves()).toBe(3);

    await game.evaluate((element) => {
      element.autoplay = true;
      element.controller.setSpeed(1000);
      element.addEventListener('recreo-end', () =>
        queueMicrotask(() => (element.autoplay = false)),
      );
    });
    await patiently(game.getByRole('heading')).toHaveText('Game over');
    await patiently(game.getByRole('definition')).toHaveText(/^[\d,]{3,}$/);
    await game.getByRole('button', { name: 'Play again' }).click();
    expect(await moves()).toBe(0);
    // The button has gone, and the keys are still the game's. Any deal can slide one of these ways.
    await patiently(game.getByRole('application')).toBeFocused();
    for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
    expect(await moves()).toBeGreaterThan(0);
  });

export async function playViteReact(browser, folder) {
  const settings = { root: folder, configFile: false, preview: { port: 0 }, logLevel: 'error' };
  const server = await preview(settings);
  try {
    await withPage(browser, server.resolvedUrls.local[0], async (page) => {
      const heading = page.getByRole('heading', { name: 'Minesweeper' });
      const game = page.locator('recreo-minesweeper');
      await game.evaluate((element) => element.focus());
      // Revealing every cell in turn must come to a mine.
      for (let row = 0; row < 9; row++) {
        for (let column = 0; column < 9; column++) {
          await page.keyboard.press('Enter');
          await page.keyboard.press(row % 2 ? 'ArrowLeft' : 'ArrowRight');
        }
        if (await heading.filter({ hasText: 'lost' }).count()) break;
        await page.keyboard.press('ArrowDown');
      }
      await patiently(heading).toHaveText('Minesweeper: lost');

      await page.getByRole('button', { name: 'Play', exact: true }).click();
      await page.getByRole('button', { name: 'hardDrop' }).click();
      await patiently(page.locator('pre')).toHaveText(/[IOTSZJL]\.*\nScore/);
      await patiently(page.getByRole('heading', { name: 'Tetris' })).toHaveText(/\d\d ticks/);
    });
  } finally {
    await server.close();
  }
}

export async function playTutorialOnline(browser, folder) {
  const server = await startServer(process.execPath, ['server.js'], {
    cwd: folder,
    ready: /Watch.*\n/,
  });
  const [seat, watch] = server.output().match(/file:\S+/g);
  const tilesIn = (page) => page.evaluate('game.controller.remote?.view.tiles.join()');
  await withPage(browser, seat, async (page) => {
    const watcher = await page.context().browser().newPage();
    await watcher.goto(watch);
    await patiently.poll(() => tilesIn(page)).toBeDefined();
    await page.getByRole('application').click();
    const start = await tilesIn(page);
    for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
    await patiently.poll(() => page.evaluate('game.controller.remote.pending')).toBe(0);
    expect(await tilesIn(page)).not.toBe(start);
    await patiently.poll(() => tilesIn(watcher)).toBe(await tilesIn(page));
  }).finally(server.kill);
}
