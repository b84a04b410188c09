import { join } from 'node:path';
import { build } from 'vite';
import { root, sourceAliases } from '../../../scripts/workspace.js';
import { button, expect, expectAccessible, gridOf, test } from '../../../tests/support/browser';

/** The example's files by their paths, as Vite builds them. */
async function buildExample() {
  const stylesheet = '@recreo/elements/reserve.css';
  const alias = [
    { find: stylesheet, replacement: join(root, 'packages/elements/src/reserve.css') },
    ...sourceAliases(),
  ];
  const { output } = await build({
    root: join(root, 'apps/examples/daily-puzzle'),
    base: './',
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    build: { write: false },
  });
  return new Map(output.map(({ fileName, code, source }) => [fileName, code ?? source]));
}

const TYPES = { html: 'text/html', css: 'text/css', js: 'text/javascript' };

test('the daily puzzle gives one attempt a day, and remembers a clue', async ({ page, site }) => {
  const files = await buildExample();
  await page.route(`${site}**`, (route) => {
    const path = route.request().url().slice(site.length);
    return route.fulfill({ body: files.get(path), contentType: TYPES[path.split('.').at(-1)] });
  });
  const game = page.locator('recreo-minesweeper');
  const layout = () => game.evaluate(({ session }) => session.state.layout.join(''));

  await page.clock.setFixedTime('2027-03-01T12:00Z');
  await page.goto('index.html');
  const mines = await layout();
  await button(page, 'A clue').click();
  await expect(page.locator('.caption')).toContainText('is safe');
  await expectAccessible(page);
  await page.reload();
  const { sheet, at } = await gridOf(page, 9);
  await sheet.click(at(Math.floor(mines.indexOf('*') / 9), mines.indexOf('*') % 9));
  await page.reload();
  await expect(page.getByRole('status')).toHaveText('You asked for a clue. Come back tomorrow.');
  await expect(page.getByRole('button')).toHaveCount(0);

  await page.clock.setFixedTime('2027-03-02T12:00Z');
  await page.reload();
  await expect(button(page, 'A clue')).toBeVisible();
  expect(await layout()).not.toBe(mines);
});
