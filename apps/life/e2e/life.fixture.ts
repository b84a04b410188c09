import { button, drop, expect } from '../../../tests/support/browser';

export const GLIDER = 'x = 3, y = 3, rule = B3/S23:T8,6\nbo$2bo$3o!';

export const stat = (page, key) => page.locator(`#stat-${key}:visible`);
export const tab = (page, name) => button(page.getByRole('navigation'), name).click();
export const cards = (page) => page.getByRole('listitem');
export const card = (page, name) =>
  cards(page).filter({ has: page.getByRole('heading', { name, exact: true }) });
export const answer = (page, name) => button(page.getByRole('dialog'), name).click();

export async function makeUniverse(page, width, height, edges = 'Wrapping') {
  await page.getByLabel('Width').fill(String(width));
  await page.getByLabel('Height').fill(String(height));
  await button(page, edges).click();
  await button(page, 'Mark the cells').click();
}

/** Where on the page each cell is, while a grid of this size is fitted to the board. */
export async function fittedGrid(page, width, height) {
  const board = page.getByRole('application');
  await board.scrollIntoViewIfNeeded();
  await painted(page);
  const box = await board.boundingBox();
  const side = Math.min(44, (box.width - 28) / width, (box.height - 28) / height);
  return (x, y) => [
    box.x + box.width / 2 + (x + 0.5 - width / 2) * side,
    box.y + box.height / 2 + (y + 0.5 - height / 2) * side,
  ];
}

export const painted = (page) =>
  page.evaluate(async () => {
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  });

export async function saveAs(page, name) {
  await page.getByLabel('Name').fill(name);
  await button(page, 'Save and play').click();
}

/** Drops a pattern file on the page and saves it, which leaves its game open. */
export async function savePattern(page, name, pattern = GLIDER) {
  await drop(page, pattern, 'dropped.rle');
  await expect(button(page, 'Save and play')).toBeVisible();
  await saveAs(page, name);
  await expect(stat(page, 'name')).toHaveText(name);
  await expect(stat(page, 'generation')).toHaveText('0');
}

export async function stepTo(page, generation) {
  await expect(stat(page, 'generation')).toHaveText('0');
  for (let i = 0; i < generation; i++) await page.keyboard.press('n');
  await expect(stat(page, 'generation')).toHaveText(String(generation));
}

export const generationOf = async (page) =>
  Number((await stat(page, 'generation').innerText()).replaceAll(',', ''));

/** Plays past a generation, pauses, and gives the generation that it stopped at. */
export async function playPast(page, generation) {
  await button(page, 'Play').click();
  await expect.poll(() => generationOf(page)).toBeGreaterThan(generation);
  await button(page, 'Pause').click();
  await expect(button(page, 'Play')).toBeVisible();
  return generationOf(page);
}
