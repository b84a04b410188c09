// No slip, reload, link or tab costs a player a game, and what the page says of one is true.
import { button, download, expect, gridOf, test, upload } from '../../../tests/support/browser';
import { copyLink, mines, verdict } from './minesweeper.fixture';

const time = (page) => page.locator('#stat-time');
const question = (page) => page.getByRole('dialog');

/** A medium game with its first reveal made, and one flag. */
async function beginGame(page) {
  await page.goto('minesweeper.html?seed=1&difficulty=medium');
  const { sheet, at } = await gridOf(page, 16);
  await sheet.click({ ...at(15, 15), button: 'right' });
  await sheet.click(at(3, 4));
  await expect(mines(page)).toHaveText('39');
}

async function saveBoard(page) {
  await button(page, 'Save board (MBF)').click();
  await expect(question(page)).toContainText('will set no record');
  return download(page, 'Save anyway');
}

test('asks before anything replaces a game in progress', async ({ page }) => {
  await beginGame(page);
  const noGuess = page.getByRole('switch', { name: 'No guessing' });
  for (const replace of [
    () => button(page, 'Medium').click(),
    () => button(page, 'New game').click(),
    () => page.keyboard.press('n'),
    () => noGuess.click(),
    () => upload(page, 'Open a file', [2, 1, 0, 1, 0, 0], 'board.mbf'),
  ]) {
    await replace();
    await button(question(page), 'Cancel').click();
    await expect(mines(page)).toHaveText('39');
  }
  await expect(noGuess).not.toBeChecked();
  await button(page, 'Hard').click();
  await button(question(page), 'Leave it').click();
  await expect(mines(page)).toHaveText('99');
});

test('keeps the game and its time over a reload, and beside the game of a link', async ({
  page,
}) => {
  await page.clock.install();
  await beginGame(page);
  await page.clock.runFor(100);
  await page.clock.fastForward(120_000);
  await expect(time(page)).toHaveText(/^2:/);
  await page.goto('minesweeper.html');
  await expect(mines(page)).toHaveText('39');
  await expect(time(page)).toHaveText(/^2:/);

  await page.goto('minesweeper.html?seed=2&difficulty=hard');
  const { sheet, at } = await gridOf(page, 30);
  await sheet.click(at(3, 3));
  await page.locator('.panel', { hasText: 'Unfinished games' }).getByRole('button').click();
  await expect(mines(page)).toHaveText('39');
});

test('gives a friend the same mines by a link', async ({ page, browser }) => {
  await beginGame(page);
  const link = await copyLink(page);
  expect(link).toContain('start=4-5');
  const friend = await browser.newPage();
  await friend.goto(link);
  expect(await saveBoard(friend)).toEqual(await saveBoard(page));
  await friend.close();
});

test('shows the settings and the link of the replay on the screen', async ({ page }) => {
  await beginGame(page);
  const replay = await download(page, 'Save replay');
  await page.goto('minesweeper.html?seed=other&difficulty=hard&noGuess=true');
  await upload(page, 'Open a file', replay);
  await page.getByRole('slider').fill('0');
  await expect(button(page, 'Medium')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('switch', { name: 'No guessing' })).not.toBeChecked();
  const link = Object.fromEntries(new URL(await copyLink(page)).searchParams);
  expect(link).toEqual({ seed: '1', difficulty: 'medium', noGuess: 'false', start: '4-5' });
});

test.describe('a board of four cells, with its mine in the third', () => {
  const URL = 'minesweeper.html?seed=1&rows=1&columns=4&mines=1&start=1-1';
  const reveal = async (page, column) => {
    const { sheet, at } = await gridOf(page, 4);
    await sheet.click(at(0, column));
  };

  test('sets no record once it has been lost', async ({ page }) => {
    await page.goto(URL);
    await reveal(page, 2);
    await expect(verdict(page)).toContainText('Boom!');
    await page.goto(`${URL}&noGuess=false`);
    await reveal(page, 3);
    await expect(verdict(page)).toContainText('played before');
    await expect(page.locator('.best-scores b')).toHaveCount(0);
  });

  test('sets no record once it has been saved, even after a reload', async ({ page }) => {
    await page.goto(URL);
    await saveBoard(page);
    await page.reload();
    await reveal(page, 3);
    await expect(verdict(page)).toContainText('Played with help');
  });
});
