// No slip, link or second tab costs a player a game, and the page says what is so.
import { button, download, expect, gridOf, test, upload } from '../../../tests/support/browser';
import { caption, copiedLink, openBoard, PAGE, playOut, score, tiles } from './page.fixture';

const history = async (page) => String(await download(page, 'Save history'));
const unfinished = (page) => page.getByRole('button', { name: /Score \d/ });

test('asks before any new game takes the place of one in progress', async ({ page }) => {
  await page.goto(PAGE);
  await page.keyboard.press('l');
  const played = await history(page);
  for (const slip of [
    () => button(page, 'Easy').click(),
    () => button(page, 'New game').click(),
    () => page.keyboard.press('n'),
    () => upload(page, 'Open a file', 'AAB'),
  ]) {
    await slip();
    await expect(page.getByRole('dialog')).toContainText('Leave this game?');
    await button(page, 'Cancel').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  expect(await history(page)).toBe(played);
  await button(page, 'Hard').click();
  await button(page, 'Leave it').click();
  await expect(tiles(page)).toHaveText('300');
});

test('keeps the saved game when a link is played', async ({ page }) => {
  await page.goto('samegame.html');
  await page.keyboard.press('l');
  const saved = await history(page);
  await page.goto(PAGE);
  await page.keyboard.press('l');
  await page.reload();
  await unfinished(page).click();
  expect(await history(page)).toBe(saved);
});

test('follows a second tab, and an older tab overwrites nothing', async ({ page, context }) => {
  await page.goto('samegame.html?seed=1');
  await page.keyboard.press('l');
  const second = await context.newPage();
  const link = page.url();
  await second.goto(link);
  await second.keyboard.press('l');
  await expect(tiles(page)).toHaveText(await tiles(second).innerText());

  await second.goto(link.replace('seed=1', 'seed=2&difficulty=hard'));
  await second.keyboard.press('l');
  const hard = await history(second);
  await second.close();
  await page.keyboard.press('l');
  await unfinished(page).click();
  expect(await history(page)).toBe(hard);
});

test('sets no record after a hint in a second tab', async ({ page, context }) => {
  await page.goto(PAGE);
  await page.keyboard.press('l');
  const second = await context.newPage();
  await second.goto(page.url());
  await button(second, 'Hint').click();
  await expect(caption(second)).toContainText('tiles ·');
  await second.close();
  await playOut(page);
  await expect(page.getByText('Played with help')).toBeVisible();
});

test('links to the replay that it shows, and shows its settings', async ({ page }) => {
  await page.goto(`${PAGE}&variant=tatham1`);
  const dealt = String(await download(page, 'Save state'));
  await page.keyboard.press('l');
  const replay = await download(page, 'Save replay');
  await page.goto('samegame.html?seed=9&difficulty=hard');
  await upload(page, 'Open a file', replay);
  await expect(button(page, 'Easy')).toHaveAttribute('aria-pressed', 'true');
  await page.goto(await copiedLink(page));
  await page.keyboard.press('u');
  expect(String(await download(page, 'Save state'))).toBe(dealt);
});

test('gives a game that is finished twice one row of the records', async ({ page }) => {
  await page.goto('samegame.html?seed=3&rows=3&columns=4&colors=2');
  const { sheet, at } = await gridOf(page, 4);
  const scores = new Set();
  for (let column = 0; column < 4; column++) {
    while (await button(page, 'Undo').isEnabled()) await page.keyboard.press('u');
    await sheet.click(at(2, column));
    await playOut(page);
    scores.add(await score(page).innerText());
  }
  expect(scores.size).toBeGreaterThan(1);
  const best = Math.max(...[...scores].map((text) => Number(text.replace(',', ''))));
  await expect(page.locator('.best-scores b')).toHaveText([best.toLocaleString('en')]);
});

test('says why a board from a file sets no record', async ({ page }) => {
  await openBoard(page, ['AAB']);
  await playOut(page);
  await expect(page.locator('[slot=verdict]')).toContainText(
    'not dealt here, so it sets no record',
  );
});

test('keeps a hint under the mouse, until the board changes', async ({ page }) => {
  const { sheet, at } = await openBoard(page, ['AAABBAAC']);
  await page.keyboard.press('h');
  await expect(page.locator('#speech')).toContainText('Hint: Row 1, column 4');
  await sheet.hover(at(0, 0));
  await expect(caption(page)).toHaveText('3 tiles · 1 point');
  await page.mouse.move(0, 0);
  await expect(caption(page)).toHaveText('Hint: 2 tiles · 0 points');
  await page.keyboard.press('l');
  await expect(caption(page)).toContainText('Pick a block');
});

test('carries no lit block into a new game @phone', async ({ page }) => {
  const { sheet, at } = await openBoard(page, ['AAAB']);
  await sheet.tap(at(0, 0));
  await upload(page, 'Open a file', 'CCDD');
  await expect(caption(page)).toContainText('Pick a block');
  await sheet.tap(at(0, 0));
  await expect(tiles(page)).toHaveText('4');
});

test('brings the board into sight for a file, a replay and a new game @phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 500 });
  await page.goto(PAGE);
  const board = page.locator('.grid-board');
  await upload(page, 'Open a file', 'AAB\nCCB');
  await expect(board).toBeInViewport({ ratio: 1 });
  await playOut(page);
  await button(page, 'Watch replay').tap();
  await expect(board).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 750, height: 340 });
  await button(page, 'Save state').scrollIntoViewIfNeeded();
  await button(page, 'New game').tap();
  await expect(board).toBeInViewport({ ratio: 1 });
});

test('takes letter keys on a Cyrillic layout', async ({ page }) => {
  await openBoard(page, ['AAABB']);
  await page.locator('body').dispatchEvent('keydown', { key: 'д', code: 'KeyL', bubbles: true });
  await expect(tiles(page)).toHaveText('2');
});
