import { readFileSync } from 'node:fs';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
} from '../../../tests/support/browser';

const pictures = (page) =>
  page.locator('.card canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));

test('leads to each game and back @everywhere', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('index.html');
  for (const name of ['SameGame', 'Tetris', 'Minesweeper', 'Arkanoid', 'Life']) {
    await page.getByRole('link', { name }).click();
    await expect(page).toHaveTitle(new RegExp(name));
    await page.getByRole('link', { name: 'Recreo' }).click();
  }
});

test('plays all five previews, until they are switched off', async ({ page }) => {
  await page.clock.install();
  await page.goto('index.html');
  await page.clock.runFor(100);
  const first = await pictures(page);
  await expect
    .poll(async () => (await pictures(page)).filter((now, i) => now !== first[i]).length)
    .toBe(5);
  await page.getByRole('switch').click();
  await page.clock.runFor(100);
  const still = await pictures(page);
  await page.clock.runFor(2000);
  expect(await pictures(page)).toEqual(still);
});

test('About gives the install commands of the README, and the one tag', async ({ page }) => {
  await page.goto('about.html');
  const commands = await page.getByRole('group', { name: 'The commands to install' }).textContent();
  expect(readFileSync(new URL('../../../README.md', import.meta.url), 'utf8')).toContain(commands);
  await expect(page.getByRole('group', { name: 'An example page' })).toContainText(
    '<recreo-tetris>',
  );
});

for (const name of ['index', 'about']) {
  test(`${name} is accessible by day and by night, and fits 320 px`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const [colorScheme, lang] of [
      ['light', 'es'],
      ['dark', 'ca'],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.goto(`${name}.html?lang=${lang}`);
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
  });
}

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX' });

  test('follows the browser, then the switch, then a link', async ({ page }) => {
    const html = page.locator('html');
    await page.goto('about.html');
    await expect(html).toHaveAttribute('lang', 'es');
    await page.getByRole('combobox').selectOption('en');
    await page.reload();
    await expect(page.locator('main')).toContainText('the Recreo contributors, under');
    await page.goto('about.html?lang=ca');
    await page.getByRole('link', { name: 'Recreo' }).click();
    await expect(html).toHaveAttribute('lang', 'ca');
  });
});
