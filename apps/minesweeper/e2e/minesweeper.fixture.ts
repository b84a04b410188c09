import { button, expect, gridOf, upload } from '../../../tests/support/browser';

export const mines = (page) => page.locator('#stat-mines');
export const caption = (page) => page.locator('.caption');
export const speech = (page) => page.locator('recreo-minesweeper #speech');
export const verdict = (page) => page.locator('.verdict');

export async function copyLink(page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied').last()).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export function mbf(layout) {
  const places = layout.flatMap((line, row) =>
    [...line].flatMap((cell, column) => (cell === '*' ? [column, row] : [])),
  );
  return Buffer.from([layout[0].length, layout.length, 0, places.length / 2, ...places]);
}

export async function openLayout(page, layout) {
  await page.goto('minesweeper.html');
  await upload(page, 'Open a file', mbf(layout), 'board.mbf');
  await expect(mines(page)).toHaveText(String(layout.join('').split('*').length - 1));
  return gridOf(page, layout[0].length);
}
