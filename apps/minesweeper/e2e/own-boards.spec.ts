// Hexagons, knights, joined edges and shapes, on the page and in its links and records.
import { button, expect, seedStorageSample, test } from '../../../tests/support/browser';
import { copyLink, mines, speech, verdict } from './minesweeper.fixture';

const element = (page) => page.locator('recreo-minesweeper');
const stateOf = (page) => element(page).evaluate(({ session }) => session.state);
const setOptions = (page, options) =>
  element(page).evaluate((game, given) => game.restart(given), options);
const joined = (page) => page.getByRole('switch', { name: 'Joined edges' });

const win = (page) =>
  element(page).evaluate((game) =>
    game.session.state.layout.forEach((marks, row) =>
      [...marks].forEach((mark, column) => {
        if (mark === '.') game.dispatch({ type: 'reveal', row, column });
      }),
    ),
  );

test('takes a press on the hexagon that it falls in, and none on a gap @phone', async ({
  page,
}) => {
  await page.goto('minesweeper.html');
  await setOptions(page, { layout: ['***', '*.-', '***'], variant: { neighbours: 'hex' } });
  const sheet = page.locator('.grid-sheet');
  const side = (await sheet.boundingBox()).width / 3.654;
  // The point of row 2's first hexagon, which reaches between two of row 1, and then the gap.
  for (const [x, y] of [
    [1.077, 0.96],
    [3.077, 1.44],
    [0.3, 1.44],
  ]) {
    await sheet.click({ position: { x: x * side, y: y * side }, button: 'right' });
  }
  expect((await stateOf(page)).board).toEqual(['###', 'F#-', '###']);
});

test('tells a screen reader the rules and the cells that a number counts', async ({ page }) => {
  await page.goto('minesweeper.html');
  const layout = ['....-', '.....', '.....', '.....', '..*..'];
  await setOptions(page, { layout, variant: { neighbours: 'knight', wrap: true } });
  await expect(page.getByRole('application')).toHaveAccessibleName(/knight’s move.*edges join/);
  await element(page).evaluate((game) => game.focus());
  for (const key of ['Home', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(speech(page)).toHaveText('Row 1, column 5: no cell');
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(speech(page)).toContainText('1 mine around, counting Row 4, column 5: hidden;');
  await expect(speech(page)).toContainText('Row 5, column 3: hidden');
});

test('frames the cells of the number under the pointer', async ({ page }) => {
  await page.goto('minesweeper.html');
  const start = { row: 0, column: 0 };
  await setOptions(page, { layout: ['...', '..*'], start, variant: { neighbours: 'knight' } });
  const sheet = page.locator('.grid-sheet');
  const { x, y, width } = await sheet.boundingBox();
  const side = width / 3;
  const look = (column) =>
    page.screenshot({ clip: { x: x + column * side, y: y + side, width: side, height: side } });
  const before = [await look(1), await look(2)];
  await sheet.hover({ position: { x: side / 2, y: side / 2 } });
  await expect.poll(async () => (await look(2)).equals(before[1])).toBe(false);
  expect((await look(1)).equals(before[0])).toBe(true);
});

test("offers every cell to a page's drawTile by name", async ({ page }) => {
  await page.goto('minesweeper.html');
  await element(page).evaluate((game) => {
    game.restart({ layout: ['*.-*.*.'] });
    game.dispatch({ type: 'reveal', row: 0, column: 1 });
    for (const column of [3, 4]) game.dispatch({ type: 'flag', row: 0, column });
    game.dispatch({ type: 'reveal', row: 0, column: 0 });
    window.names = new Set();
    game.drawTile = ({ name }) => window.names.add(name);
  });
  await expect
    .poll(() => page.evaluate(() => [...window.names]))
    .toEqual(expect.arrayContaining(['X', '1', 'F', 'wrongFlag', '*', '#']));
});

test('gives no second try at the same mines under `once`', async ({ page }) => {
  await page.goto('minesweeper.html');
  const after = await element(page).evaluate((game) => {
    game.set({ once: true, options: { layout: ['.*.'], start: { row: 0, column: 0 } } });
    game.dispatch({ type: 'reveal', row: 0, column: 1 });
    game.controller.undo();
    game.restart();
    return game.session.state.status;
  });
  expect(after).toBe('lost');
});

test('offers hexagons with joined edges, and keeps their records apart', async ({ page }) => {
  await page.goto('minesweeper.html');
  await button(page, 'Hexagons').click();
  await joined(page).click();
  await expect(button(page, 'Easy')).toHaveAttribute('aria-pressed', 'true');
  await element(page).evaluate((game) => game.dispatch({ type: 'reveal', row: 9, column: 0 }));
  await win(page);
  await expect(page.locator('.best-scores b')).toHaveCount(1);
  await button(page, 'Save board (MBF)').click();
  await expect(page.getByRole('alert')).toContainText('An MBF file holds only');
  await joined(page).click();
  expect((await stateOf(page)).board).toHaveLength(9);
  await expect(page.locator('.best-scores b')).toHaveCount(0);
});

test('counts one seed on two boards as two deals', async ({ page }) => {
  for (const variant of ['hex', 'cross']) {
    await page.goto(`minesweeper.html?seed=7&variant=${variant}&start=5-5`);
    await win(page);
    await expect(verdict(page)).toContainText('A new best');
  }
});

for (const query of [
  'difficulty=medium',
  'variant=hex&wrap=true',
  'shape=-....-_......_..--.._......&mines=6&variant={"neighbours":[[0,2],[0,-2],[1,0],[-1,0]],"wrap":true}',
]) {
  test(`gives the same game by a link copied before any click: ${query}`, async ({
    page,
    browser,
  }) => {
    await page.goto(`minesweeper.html?seed=1&${query}`);
    const link = await copyLink(page);
    const friend = await browser.newPage();
    await friend.goto(link);
    const state = await stateOf(page);
    expect(state.layout).not.toBeNull();
    expect(await stateOf(friend)).toEqual(state);
    await friend.close();
  });
}

test('says that a link with bad rules is bad', async ({ page }) => {
  await page.goto('minesweeper.html?seed=1&variant={"neighbours":[[0,1]]}');
  await expect(page.getByRole('alert')).toContainText('does not describe a game');
  await expect(mines(page)).toHaveText('10');
});

test('opens a stored choice of board, and its records', async ({ page }) => {
  await seedStorageSample(page, new URL('../samples/storage-own-board-1.json', import.meta.url));
  await page.goto('minesweeper.html');
  await expect(button(page, 'Knights')).toHaveAttribute('aria-pressed', 'true');
  await expect(joined(page)).toBeChecked();
  await expect(page.locator('.best-scores b')).toHaveText(['0:42.50']);
});
