import { avf, game, rmv, WIN } from '../../../packages/minesweeper/src/video/files.fixture';
import {
  button,
  download,
  drop,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectVerifiable,
  gridOf,
  test,
  upload,
} from '../../../tests/support/browser';
import { mines, openLayout, verdict } from './minesweeper.fixture';

const review = (page) => page.locator('.review');
const guesses = (page) => page.locator('.guesses button');

/** The cell that the middle of a mark, or the tip of the pointer, is over. */
async function cellUnder(page, selector, columns, share) {
  const { sheet, side } = await gridOf(page, columns);
  const board = await sheet.boundingBox();
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const cell = (pixels) => Math.floor(pixels / side);
  return [cell(y + share * height - board.y), cell(x + share * width - board.x)];
}

test('plays a recording with its pointer, and keeps the game in progress @everywhere', async ({
  page,
}) => {
  const { sheet, at } = await openLayout(page, ['*.*..']);
  await sheet.click(at(0, 1));
  await upload(page, 'Open a file', avf({ ...WIN, player: '<b>Ada</b>' }), 'game.avf');
  await expect(review(page)).toContainText('<b>Ada</b>Minesweeper Arbiter 0.52.3');
  await expect(review(page).locator('dd')).toHaveText([
    '0:02.500',
    '3',
    '1.20',
    '5',
    '60%',
    '2',
    '0',
    '0',
  ]);
  await expect(mines(page)).toHaveText('0');

  // The first reveal, the flag and 47 ticks: both buttons are down.
  await page.getByRole('slider').fill('49');
  await expect(mines(page)).toHaveText('9');
  expect(await cellUnder(page, '.study .pointer', 8, 0)).toEqual([1, 1]);
  await expect(page.locator('.study .pressed')).toHaveAttribute('width', '3');
  for (const speed of ['×1', '×2', '×4', '×8']) await button(page, speed).click();
  await expect(button(page, '×0.25')).toBeVisible();
  expectVerifiable(await download(page, 'Save replay'));

  await button(page, 'Close the replay').click();
  await expect(review(page)).toBeHidden();
  await expect(page.locator('.study')).toHaveCount(0);
  await sheet.click(at(0, 4));
  await expect(verdict(page)).toContainText('Field cleared!');
});

test('reviews a game once it is over, and shows a guess by keyboard', async ({ page }) => {
  const { sheet, at } = await openLayout(page, ['*.....*']);
  await sheet.click(at(0, 1));
  await sheet.click(at(0, 5));
  await button(page, 'Watch replay').click();
  await expect(review(page)).toBeHidden();
  await button(page, 'Close the replay').click();

  await sheet.click(at(0, 0));
  await expect(guesses(page)).toHaveText([
    /Forced guess25%Row 1, column 6$/,
    /Needless guess50%.*Boom!$/,
  ]);
  await guesses(page).last().press('Enter');
  await expect(page.locator('.guess-caption')).toHaveText(
    'Needless guess, with a risk of 50%. Row 1, column 4 (dotted ring) was safe.',
  );
  expect(await cellUnder(page, '.study .guess', 7, 0.5)).toEqual([0, 0]);
  expect(await cellUnder(page, '.study .safest', 7, 0.5)).toEqual([0, 3]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(verdict(page)).toContainText('Boom!');
  await page.reload();
  await expect(guesses(page)).toHaveCount(2);
});

test('follows the pointer across a wide board on a narrow screen, in Catalan', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('minesweeper.html?lang=ca');
  await drop(
    page,
    rmv(game([`.*${'.'.repeat(26)}*.`], '0 lc; 0 lr; 90 lc 0,28; 100 lr', { ending: 15 })),
  );
  await expect(guesses(page)).toHaveText([/Aposta forçada/]);
  await expect(page.locator('.study .pointer')).toBeInViewport();
  await expect
    .poll(() => page.locator('.grid-board').evaluate((board) => board.scrollLeft))
    .toBeGreaterThan(300);
  await expectNoSidewaysScroll(page);
});

test('names the difficulty of a recording by its size', async ({ page }) => {
  const chosen = page.getByRole('group', { name: 'Difficulty' }).locator('[aria-pressed=true]');
  await page.goto('minesweeper.html?seed=1&difficulty=hard');
  for (const [name, side, count] of [
    ['Medium', 16, 40],
    ['Custom', 16, 41],
    ['Easy', 8, 10],
  ]) {
    const cells = `.${'*'.repeat(count)}`.padEnd(side * side, '.');
    const layout = cells.match(new RegExp(`.{${side}}`, 'g'));
    await drop(page, rmv(game(layout, '0 lc; 0 lr; 90 lc 0,1; 100 lr', { ending: 15 })));
    await expect(chosen).toHaveText(name);
  }
});

test('opens a game ID from a link, a dialog and a file', async ({ page }) => {
  await page.goto('minesweeper.html?id=7x5:3,0,m993fb0f12');
  await expect(mines(page)).toHaveText('8');
  await button(page, 'Open a game ID').click();
  await page.getByLabel('Game ID', { exact: true }).fill('5x1:1,0,u88');
  await page.keyboard.press('Enter');
  await expect(mines(page)).toHaveText('2');
  await upload(page, 'Open a file', 'Try 4x1:1,0,u8');
  await expect(mines(page)).toHaveText('1');
  const { sheet, at } = await gridOf(page, 4);
  await sheet.click(at(0, 3));
  await expect(verdict(page)).toContainText('Field cleared!');
});

test('says that a recording is cut short', async ({ page }) => {
  await page.goto('minesweeper.html');
  await upload(page, 'Open a file', rmv(WIN).subarray(0, 99), 'cut.rmv');
  await expect(page.getByRole('alert')).toContainText('The RMV recording is cut short.');
});
