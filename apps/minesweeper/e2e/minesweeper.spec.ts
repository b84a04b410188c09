import {
  button,
  download,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectVerifiable,
  gridOf,
  seedStorageSample,
  test,
  upload,
} from '../../../tests/support/browser';
import { checkPage } from '../../../tests/support/page-checks';
import { caption, mbf, mines, openLayout, speech, verdict } from './minesweeper.fixture';

checkPage({
  url: 'minesweeper.html?seed=7',
  storageKeys: ['minesweeper:setup', 'minesweeper:best', 'minesweeper:game'],
  async play(page) {
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.keyboard.press('End');
    await page.keyboard.press('PageDown');
    await page.keyboard.press('f');
    await expect(mines(page)).toHaveText('9');
  },
});

test('clears a no-guess board by its hints, and its replay verifies @everywhere', async ({
  page,
}) => {
  await page.goto('minesweeper.html?seed=2&rows=5&columns=6&mines=5&noGuess=true');
  const { sheet, at } = await gridOf(page, 6);
  while (await verdict(page).isHidden()) {
    await page.keyboard.press('h');
    await expect(caption(page)).toHaveText(/is safe/);
    const [row, column] = (await caption(page).innerText()).match(/\d+/g).map(Number);
    await sheet.click(at(row - 1, column - 1));
  }
  await expect(verdict(page)).toContainText('Field cleared!');
  await expect(verdict(page)).toContainText('Played with help');
  await expect(page.locator('.best-scores b')).toHaveCount(0);
  expectVerifiable(await download(page, 'Save replay'));
});

test('times a win, with its 3BV, and keeps the best time', async ({ page }) => {
  await page.clock.install();
  // The opening leaves room for one mine, in one of the two cells at the end.
  await page.goto('minesweeper.html?seed=1&rows=1&columns=4&mines=1');
  const { sheet, at } = await gridOf(page, 4);
  await sheet.click(at(0, 0));
  await page.clock.fastForward(65_000);
  await expect(page.locator('#stat-time')).toHaveText(/^1:\d\d$/);
  await sheet.click(at(0, 3));
  await expect(page.locator('#stat-clicks')).toHaveText('2');
  await expect(page.locator('#stat-pace')).toHaveText(/^0\.0[23]$/);
  const time = await page.locator('#stat-final').innerText();
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('.best-scores b')).toHaveText([time]);
});

test('flags with a right click and chords with a click on a number', async ({ page }) => {
  const layout = ['*..', '...', '...'];
  const { sheet, at } = await openLayout(page, layout);
  await sheet.click(at(1, 1));
  await sheet.click(at(1, 1));
  await expect(verdict(page)).toBeHidden();
  await sheet.click({ ...at(0, 0), button: 'right' });
  await expect(mines(page)).toHaveText('0');
  await sheet.click(at(1, 1));
  await expect(verdict(page)).toContainText('Field cleared!');
  expect(await download(page, 'Save board (MBF)')).toEqual(mbf(layout));
});

test('shows a picture, the mines and the wrong flags after a loss', async ({ page }) => {
  const { sheet, at } = await openLayout(page, ['*....*']);
  await sheet.click({ ...at(0, 3), button: 'right' });
  await sheet.click(at(0, 0));
  const picture = page.getByRole('img', { name: 'A dazed mine' });
  await expect(picture).toBeVisible();
  expect(await picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expect(caption(page)).toContainText('you had to guess');
  await page.keyboard.press('End');
  await expect(speech(page)).toHaveText('Row 1, column 6: mine');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(speech(page)).toHaveText('Row 1, column 4: wrong flag');
  await expectAccessible(page);
});

test('gives the odds and the hint of #1###, and says that a safe move existed', async ({
  page,
}) => {
  const { sheet, at } = await openLayout(page, ['..*..']);
  await sheet.click(at(0, 1));
  await page.keyboard.press('Home');
  await expect(speech(page)).toHaveText('Row 1, column 1: hidden');
  await page.keyboard.press('p');
  await expect(async () => {
    await page.keyboard.press('Home');
    await expect(speech(page)).toContainText('hidden, 50% chance', { timeout: 100 });
  }).toPass();
  await button(page, 'Hint').click();
  await expect(caption(page)).toHaveText(/column [45] is safe/);
  await sheet.click(at(0, 2));
  await expect(caption(page)).toContainText('There was a safe move');
});

test('changes the field with the difficulty, and refuses too many mines', async ({ page }) => {
  await page.goto('minesweeper.html');
  for (const [name, count, shape] of [
    ['Hard', '99', 30 / 16],
    ['Medium', '40', 1],
    ['Easy', '10', 1],
  ]) {
    await button(page, name).click();
    await expect(mines(page)).toHaveText(count);
    const { width, height } = await page.locator('.grid-sheet').boundingBox();
    expect(width / height).toBeCloseTo(shape);
  }
  await button(page, 'Custom').click();
  for (const [name, value] of [
    ['Rows', '5'],
    ['Columns', '5'],
    ['Mines', '17'],
  ]) {
    await page.getByRole('spinbutton', { name }).fill(value);
  }
  await button(page, 'Play').click();
  await page.getByRole('spinbutton', { name: 'Mines' }).fill('16');
  await button(page, 'Play').click();
  await expect(mines(page)).toHaveText('16');
});

for (const menu of [false, true]) {
  test(`plants one flag on a long press, ${menu ? 'with' : 'without'} contextmenu @phone`, async ({
    page,
  }) => {
    const { sheet, at } = await openLayout(page, ['*..', '...']);
    const box = await sheet.boundingBox();
    const { position } = at(0, 0);
    const finger = {
      pointerType: 'touch',
      isPrimary: true,
      clientX: box.x + position.x,
      clientY: box.y + position.y,
    };
    await sheet.dispatchEvent('pointerdown', finger);
    await expect(mines(page)).toHaveText('0');
    if (menu) await sheet.dispatchEvent('contextmenu', finger);
    await sheet.dispatchEvent('pointerup', finger);
    await expect(mines(page)).toHaveText('0');
    await expect(verdict(page)).toBeHidden();
  });
}

test("keeps the hard board's cells large enough for a finger, and flags in flag mode @phone", async ({
  page,
}) => {
  await page.goto('minesweeper.html?seed=1&difficulty=hard');
  const { sheet, at, side } = await gridOf(page, 30);
  expect(side).toBeGreaterThanOrEqual(30);
  await expectNoSidewaysScroll(page);
  await button(page, 'Flag mode').tap();
  await sheet.tap(at(2, 2));
  await expect(mines(page)).toHaveText('98');
  await button(page, 'Whole board').tap();
  expect((await sheet.boundingBox()).width).toBeLessThan(375);
});

test('watches a replay, and refuses a truncated board', async ({ page }) => {
  const { sheet, at } = await openLayout(page, ['*.*..']);
  await sheet.click({ ...at(0, 0), button: 'right' });
  await upload(page, 'Open a file', await download(page, 'Save replay'));
  await page.getByRole('slider').fill('0');
  await expect(mines(page)).toHaveText('2');
  await button(page, 'Close the replay').click();
  await upload(page, 'Open a file', mbf(['*.*..']).subarray(0, 6), 'cut.mbf');
  await expect(page.getByRole('alert')).toContainText('“cut.mbf” could not be opened');
  await expect(mines(page)).toHaveText('1');
});

test('opens the stored data of version 1', async ({ page }) => {
  await seedStorageSample(page, new URL('../samples/storage-1.json', import.meta.url));
  await page.goto('minesweeper.html');
  await expect(mines(page)).toHaveText('17');
  await expect(page.getByRole('switch', { name: 'No guessing' })).toBeChecked();
  await expect(page.locator('.best-scores b')).toHaveText(['1:01.25']);
});

test('opens a stored game of version 1, and knows the deals that were finished', async ({
  page,
}) => {
  await seedStorageSample(page, new URL('../samples/storage-with-game-1.json', import.meta.url));
  await page.goto('minesweeper.html');
  await expect(page.locator('#stat-time')).toHaveText(/^2:/);
  await expect(page.getByRole('switch', { name: 'Question marks' })).toBeChecked();
  const { sheet, at } = await gridOf(page, 4);
  await sheet.click(at(0, 3));
  await expect(verdict(page)).toContainText('played before');
});
