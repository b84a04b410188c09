import { button, expect, gridOf, upload } from '../../../tests/support/browser';

export const PAGE = 'samegame.html?seed=7&difficulty=easy';

export const score = (page) => page.locator('#stat-score');
export const tiles = (page) => page.locator('#stat-tiles');
export const caption = (page) => page.locator('.caption');

export async function openBoard(page, rows) {
  await page.goto('samegame.html');
  await upload(page, 'Open a file', rows.join('\n'));
  await expect(tiles(page)).toHaveText(String(rows.join('').replaceAll('.', '').length));
  return gridOf(page, rows[0].length);
}

export async function playOut(page) {
  const largest = button(page, 'Remove largest');
  while (await largest.isEnabled()) await page.keyboard.press('l');
}

export async function copiedLink(page) {
  await page.evaluate(() => {
    const writeText = async (text) => void (window.copied = text);
    Object.defineProperty(navigator, 'clipboard', { value: { writeText } });
  });
  await button(page, 'Copy link').click();
  return page.evaluate(() => window.copied);
}
