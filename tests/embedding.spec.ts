// Every element in a page of someone else's: scaled, in a frame, restyled, trimmed and translated.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/workspace.js';
import { button, expect, expectAccessible, test } from './support/browser';
import { ELEMENTS } from './support/elements.js';

const scriptOf = (game) => ELEMENTS.find(({ tag }) => tag === `recreo-${game}`).script;

async function embed(page, game, attributes = '', head = '') {
  const element = `<recreo-${game} ${attributes}></recreo-${game}>`;
  await page.setContent(
    `<!doctype html><html lang="en"><title>A page</title>${head}<main><h1>A game</h1>${element}</main>`,
  );
  await page.addScriptTag({ path: scriptOf(game) });
  return page.locator(`recreo-${game}`);
}

const partsOf = (element) =>
  element.evaluate(({ shadowRoot }) => [
    ...new Set([...shadowRoot.querySelectorAll('[part]')].flatMap(({ part }) => [...part])),
  ]);

const isDrawn = (canvas) =>
  canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);

async function clickAt(page, target, across, down) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.click(x + across * width, y + down * height);
}

for (const scaling of ['transform: scale(.75)', 'zoom: .6']) {
  test(`a click lands where it points under ${scaling}`, async ({ page }) => {
    const head = `<style>main { ${scaling} }</style>`;
    const open = (game, options) => embed(page, game, `options='${JSON.stringify(options)}'`, head);
    const viewOf = (game) => game.evaluate(({ controller }) => controller.view);

    const mines = await open('minesweeper', { layout: ['*********', '********.', '.********'] });
    await clickAt(page, page.locator('.grid-sheet'), 8.5 / 9, 1.5 / 3);
    expect((await viewOf(mines)).rows[1]).toBe('########5');

    const same = await open('samegame', { board: ['AABBAABBCC'] });
    await clickAt(page, page.locator('.grid-sheet'), 0.95, 0.5);
    expect((await viewOf(same)).board).toEqual(['AABBAABB..']);

    const life = await open('life', { width: 41, height: 21, density: 0 });
    await expect(life.locator('#stat-live')).toHaveText('0');
    await clickAt(page, life.getByRole('application'), 0.5, 0.5);
    expect((await viewOf(life)).bounds).toMatchObject({ x: '0', y: '0', width: '1' });

    const arkanoid = await open('arkanoid', { seed: 1 });
    await arkanoid.evaluate((game) => game.play());
    await clickAt(page, arkanoid.getByRole('application'), 0.75, 0.9);
    await expect.poll(async () => (await viewOf(arkanoid)).paddle.x).toBeCloseTo(0.75 * 448, -1);
  });
}

test('mounts in a frame as well as its page, and hears a key come up there', async ({ page }) => {
  await embed(page, 'tetris');
  await page.evaluate(() => {
    const frame = document.body.appendChild(document.createElement('iframe'));
    frame.style.cssText = 'width: 700px; height: 600px';
    const config = { options: { seed: 3 }, keyRepeat: { delay: 30 } };
    window.framed = window.Recreo.tetris.mount(frame.contentDocument.body, config);
    window.framed.focus();
  });
  const field = page.frameLocator('iframe').getByRole('application');
  await expect(field).toHaveCSS('background-color', 'rgb(233, 224, 207)');
  const view = () => page.evaluate(() => window.framed.controller.view);
  const { column } = (await view()).active.cells[0];
  await page.keyboard.press('ArrowLeft');
  await expect.poll(async () => (await view()).ticks).toBeGreaterThan(45);
  expect((await view()).active.cells[0].column).toBe(column - 1);
  expect(await field.locator('canvas').evaluate(isDrawn)).toBe(true);
});

const manual = readFileSync(join(root, 'docs/embedding.md'), 'utf8');
const documented = manual.slice(manual.indexOf('### Parts'), manual.indexOf('### Tiles'));

for (const { tag } of ELEMENTS) {
  const game = tag.replace('recreo-', '');

  test(`each button of <${tag}> has a part, and each part is documented and can go`, async ({
    page,
  }) => {
    const element = await embed(page, game);
    const parts = await partsOf(element);
    expect(parts.filter((part) => !documented.includes(`\`${part}\``))).toEqual([]);
    const own = parts.filter(
      (part) => !['board', 'button', 'primary', 'controls', 'card'].includes(part),
    );
    await element.evaluate((game, hide) => (game.hide = hide), own);
    await expect(element.locator('button:visible, input:visible, dd:visible')).toHaveCount(0);
    await expect(element.getByRole('application')).toBeVisible();
  });

  test(`<${tag}> has no English in Spanish or Catalan`, async ({ page }) => {
    const element = await embed(page, game, `options='{"seed":1}'`);
    const words = () =>
      element.evaluate(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('button, dt, h2, .caption, [aria-label]:not(.tray *)')]
          .map((part) => part.ariaLabel ?? part.textContent)
          .filter((text) => /\w/.test(text) && !['Bot', 'Controls', 'Mines'].includes(text)),
      );
    const english = await words();
    expect(english.length).toBeGreaterThan(2);
    for (const lang of ['es', 'ca']) {
      await page.evaluate((code) => (document.documentElement.lang = code), lang);
      await expect
        .poll(async () => (await words()).filter((text) => english.includes(text)))
        .toEqual([]);
    }
  });

  test(`<${tag}> lets the page draw its tiles`, async ({ page }) => {
    const element = await embed(page, game, game === 'life' ? `options='{"pattern":"3o!"}'` : '');
    const magenta = () =>
      element.evaluate(({ shadowRoot }) => {
        const canvas = shadowRoot.querySelector('[part~=board] canvas');
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(0xffff00ff);
      });
    await element.evaluate((game) => {
      window.names = new Set();
      game.drawTile = ({ context, name, x, y, width, height }) => {
        window.names.add(name);
        context.fillStyle = '#f0f';
        context.fillRect(x, y, width, height);
      };
    });
    await expect.poll(magenta).toBe(true);
    expect(await page.evaluate(() => window.names.has(''))).toBe(false);
    await element.evaluate((game) => (game.drawTile = undefined));
    await expect.poll(magenta).toBe(false);
  });
}

test('draws again once a drawTile that threw is replaced', async ({ browser }) => {
  // The usual page fails a test on any error.
  const page = await browser.newPage();
  const failed = page.waitForEvent('pageerror');
  const game = await embed(page, 'samegame');
  await game.evaluate((game) => {
    game.drawTile = ({ context }) => context.drawImage('no image', 0, 0);
  });
  expect((await failed).message).toMatch(/drawImage/);
  await game.evaluate((game) => (game.drawTile = undefined));
  await expect.poll(() => game.locator('canvas').evaluate(isDrawn)).toBe(true);
  await page.close();
});

test('a motif and a button stay legible on dark, pale and wide-gamut colours', async ({ page }) => {
  const colors =
    '--recreo-red: #112; --recreo-yellow: white; --recreo-teal: oklch(30% .1 200); --recreo-blue: color(display-p3 0 0 .4); --recreo-accent: rebeccapurple';
  const game = await embed(page, 'samegame', `options='{"board":["ABCD"]}' style="${colors}"`);
  await expect(button(game, 'Play again')).toBeVisible();
  const contrasts = () =>
    game.locator('canvas').evaluate((canvas) => {
      const side = canvas.height;
      const luminanceAt = (x, y) => {
        const [r, g, b] = canvas.getContext('2d').getImageData(x * side, y * side, 1, 1).data;
        return (
          0.2126 * (r / 255) ** 2.2 + 0.7152 * (g / 255) ** 2.2 + 0.0722 * (b / 255) ** 2.2 + 0.05
        );
      };
      // The flower has a hole in its middle.
      const ratios = [0, 1, 2, 3].map(
        (tile) => luminanceAt(tile + 0.5, 0.58) / luminanceAt(tile + 0.15, 0.5),
      );
      return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
    });
  await expect.poll(contrasts).toBeGreaterThan(3);
  await expectAccessible(page);
});

test('bad options in the markup are reported once, as the element is defined', async ({ page }) => {
  await page.setContent(`<recreo-samegame options='{"rows":0}'></recreo-samegame>`);
  await page.evaluate(() =>
    addEventListener('recreo-error', () => (window.errors = [window.errors ?? [], 1].flat())),
  );
  await page.addScriptTag({ path: scriptOf('samegame') });
  await expect(page.getByRole('alert')).toContainText('rows');
  expect(await page.evaluate(() => window.errors)).toHaveLength(1);
});

const reserve = readFileSync(join(root, 'packages/elements/dist/reserve.css'), 'utf8');

for (const [width, slack] of [
  [1280, 2],
  // Whether a caption takes a second line depends on the font.
  [375, 25],
]) {
  test(`each element holds its height before it is defined, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    const others = ['samegame', 'minesweeper'].map(
      (game) => `<recreo-${game} options='{"difficulty":"hard"}'></recreo-${game}>`,
    );
    const markup = [...ELEMENTS.map(({ tag }) => `<${tag}></${tag}>`), ...others].join('');
    await page.setContent(
      `<!doctype html><style>${reserve}</style><body style="font-family: sans-serif">${markup}`,
    );
    const heights = () =>
      page.evaluate(() => [...document.body.children].map(({ offsetHeight }) => offsetHeight));
    const before = await heights();
    for (const { script } of ELEMENTS) await page.addScriptTag({ path: script });
    const after = await heights();
    expect(Math.min(...after)).toBeGreaterThan(300);
    expect(
      after.map((height, i) => (Math.abs(height - before[i]) > slack ? height : before[i])),
    ).toEqual(before);
  });
}
