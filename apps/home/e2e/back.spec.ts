import { button, expect, test } from '../../../tests/support/browser';
import { findChromium } from '../../../tests/support/requirements.js';

// Playwright turns off the cache that brings a page back as it was left.
test.use({
  launchOptions: {
    executablePath: findChromium(),
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  },
});

test('a page that comes back by Back follows the theme and the language', async ({ page }) => {
  const look = () =>
    page
      .evaluate(() => {
        const { dataset, lang } = document.documentElement;
        return [window.wasHere, dataset.theme, lang];
      })
      .catch(() => 'on its way');
  await page.goto('about.html');
  await page.evaluate(() => (window.wasHere = true));
  await page.getByRole('link', { name: 'Tetris' }).click();
  await button(page, 'Dark theme').click();
  await page.getByLabel('Language').selectOption('ca');
  await page.evaluate(() => history.back());
  await expect.poll(look).toEqual([true, 'dark', 'ca']);
});
