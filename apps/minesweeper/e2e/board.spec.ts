import { readFileSync } from 'node:fs';
import {
  button,
  download,
  expect,
  expectVerifiable,
  gridOf,
  test,
  upload,
} from '../../../tests/support/browser';
import { caption, mines, openLayout, speech, verdict } from './minesweeper.fixture';

const picture = (page) =>
  page.locator('.grid-sheet canvas').evaluate((canvas) => canvas.toDataURL());

/** Waits until a screen reader says this of the first cell in the cursor's row. */
const expectFirstCell = (page, text) =>
  expect(async () => {
    await page.locator('.grid-board').press('Home');
    await expect(speech(page)).toHaveText(text, { timeout: 100 });
  }).toPass();

for (const buttons of [['middle'], ['left', 'right'], ['right', 'left']]) {
  test(`chords with the ${buttons.join(' and the ')} button`, async ({ page }) => {
    const { sheet, at } = await openLayout(page, ['*..', '...', '...']);
    await sheet.click(at(1, 1));
    await sheet.click({ ...at(0, 0), button: 'right' });
    await sheet.hover(at(1, 1));
    for (const button of buttons) await page.mouse.down({ button });
    await expect(verdict(page)).toContainText('Field cleared!');
  });
}

test('turns a flag into a question mark, in a timed game whose replay verifies', async ({
  page,
}) => {
  await page.goto('minesweeper.html');
  await page.getByRole('switch', { name: 'Question marks' }).click();
  await page.reload();
  for (const key of ['ArrowDown', 'f', 'f']) await page.keyboard.press(key);
  await expect(speech(page)).toHaveText('question mark');
  await expect(mines(page)).toHaveText('10');
  await page.keyboard.press('Enter');
  await expect(page.locator('#stat-time')).not.toHaveText('0:00');
  const replay = await download(page, 'Save replay');
  expect(JSON.parse(replay).result.ticks).toBeGreaterThanOrEqual(60);
  expectVerifiable(replay);
});

test('gives the reason for a hint, and shows one that is under a wrong flag', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { sheet, at } = await openLayout(page, ['.*..*']);
  for (const column of [0, 2]) await sheet.click(at(0, column));
  await sheet.click({ ...at(0, 1), button: 'right' });
  await sheet.click({ ...at(0, 3), button: 'right' });
  const flagAt = () =>
    sheet
      .boundingBox()
      .then(({ x, y, width }) =>
        page.screenshot({ clip: { x: x + 0.6 * width, y, width: width / 5, height: width / 5 } }),
      );
  const before = await flagAt();
  await button(page, 'Hint').click();
  await expect(caption(page)).toHaveText(
    'Row 1, column 4 is safe. Compare the two ringed numbers. Take its flag off first.',
  );
  await expect.poll(flagAt).not.toEqual(before);
  await expectFirstCell(page, 'Row 1, column 1: 1 mine around, ringed');
});

test('never shows the odds of another position', async ({ page }) => {
  await page.goto('minesweeper.html?seed=1&rows=1&columns=4&mines=1');
  await page.keyboard.press('p');
  const { sheet, at } = await gridOf(page, 4);
  await expectFirstCell(page, 'Row 1, column 1: hidden');
  await sheet.click(at(0, 0));
  const expectOdds = () =>
    expect(async () => {
      for (const key of ['End', 'ArrowLeft']) await page.locator('.grid-board').press(key);
      await expect(speech(page)).toContainText('hidden, 100% chance', { timeout: 100 });
    }).toPass();
  await expectOdds();
  await button(page, 'Watch replay').click();
  await page.getByRole('slider').fill('0');
  const untouched = await picture(page);
  await button(page, 'Close the replay').click();
  await expectOdds();
  expect(await picture(page)).not.toEqual(untouched);
});

test('brings Play again into sight after a first loss @phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 720 });
  await page.goto('minesweeper.html?seed=1&start=6-6');
  await page.locator('recreo-minesweeper').evaluate((game) => {
    const { layout } = game.session.state;
    const row = layout.findIndex((cells) => cells.includes('*'));
    game.dispatch({ type: 'reveal', row, column: layout[row].indexOf('*') });
  });
  await expect(page.getByText('There was a safe move').first()).toBeVisible();
  await expect(button(page, 'Play again')).toBeInViewport({ ratio: 1 });
});

test('starts a new game out of flag mode and in sight @phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 500 });
  const { sheet, at } = await openLayout(page, ['*.*']);
  await expect(sheet).toBeInViewport();
  await sheet.tap(at(0, 0));
  await expect(verdict(page)).toContainText('Boom!');
  await button(verdict(page), 'Play again').tap();
  await expect(sheet).toBeInViewport();
  await button(page, 'Flag mode').tap();
  await button(page, 'New game').tap();
  await expect(button(page, 'Flag mode')).toHaveAttribute('aria-pressed', 'false');
});

test('offers Whole board only where some is out of sight, at the end too @phone', async ({
  page,
}) => {
  await openLayout(page, ['*.*']);
  await expect(button(page, 'Flag mode')).toBeVisible();
  await expect(button(page, 'Whole board')).toBeHidden();
  const { sheet, at } = await openLayout(page, ['*.'.repeat(15)]);
  await sheet.tap(at(0, 0));
  await expect(verdict(page)).toContainText('Boom!');
  await button(page, 'Whole board').tap();
  await expect(button(page, 'Whole board')).toHaveAttribute('aria-pressed', 'true');
});

test('watches a replay that has no clock', async ({ page }) => {
  await page.goto('minesweeper.html');
  const sample = new URL('../../../packages/minesweeper/samples/replay-1.json', import.meta.url);
  await upload(page, 'Open a file', readFileSync(sample));
  await expect(mines(page)).toHaveText('0');
  await expect(page.locator('#stat-time')).toBeHidden();
});

test("names the format of another program's file", async ({ page }) => {
  await page.goto('minesweeper.html');
  for (const [contents, name] of [
    ['5x1x1\nH1HHH\n', '.mine position'],
    ['SAVEFILE:41:', 'a saved game of Simon Tatham'],
  ]) {
    await upload(page, 'Open a file', contents);
    await expect(page.getByRole('alert').last()).toContainText(name);
  }
});
