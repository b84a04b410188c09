import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  seedStorage,
  test,
} from './browser';

/**
 * The tests that every game's page must pass. `play(page)` makes a few moves on the page at `url`
 * and expects them to show. `storageKeys` are the keys that it reads, without `recreo:`.
 */
export function checkPage({ url, play, storageKeys }) {
  test('is accessible in mid-game, by day and by night, and in its help', async ({ page }) => {
    await page.goto(url);
    await play(page);
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(button(page, 'Dark theme')).toHaveAttribute('aria-pressed', 'true');
    await expectAccessible(page);
    await button(page, 'How to play').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
  });

  test('fits 320 px in each language', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(url);
    await play(page);
    const texts = new Set();
    for (const language of ['en', 'es', 'ca']) {
      await page.locator('.language-switch select').selectOption(language);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expectNoSidewaysScroll(page);
      texts.add(await page.locator('main .button').allTextContents().then(String));
    }
    expect(texts.size).toBe(3);
  });

  test('plays with storage blocked, and says so', async ({ page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
      for (const area of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, area, { get });
    });
    await page.goto(url);
    await expect(page.getByRole('alert').first()).toContainText('not letting the page save');
    await play(page);
  });

  test('plays with storage corrupt, and sets the damaged data aside', async ({ page }) => {
    const keys = ['settings', ...storageKeys].map((key) => `recreo:${key}`);
    const damage = (i) => (i % 2 === 0 ? '{"version":1,"da' : '{"version":1,"data":"nonsense"}');
    await seedStorage(page, Object.fromEntries(keys.map((key, i) => [key, damage(i)])));
    await page.goto(url);
    await expect(page.getByRole('alert').first()).toContainText('damaged');
    await play(page);
    const kept = await page.evaluate(
      (all) => all.map((key) => localStorage[`${key}:damaged`]),
      keys,
    );
    expect(kept).toEqual(keys.map((_, i) => damage(i)));
  });

  test('has a way home', async ({ page }) => {
    await page.goto(url);
    await expect(page.getByRole('link', { name: 'Recreo' })).toHaveAttribute('href', 'index.html');
  });
}
