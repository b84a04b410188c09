import {
  button,
  download,
  drop,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectVerifiable,
  recordSounds,
  seedStorageSample,
  test,
  upload,
} from '../../../tests/support/browser';
import { checkPage } from '../../../tests/support/page-checks';
import { caption, openBoard, PAGE, playOut, score, tiles } from './page.fixture';

checkPage({
  url: PAGE,
  storageKeys: ['samegame:game', 'samegame:best'],
  async play(page) {
    await expect(tiles(page)).toHaveText('30');
    await button(page, 'Remove largest').click();
    await expect(tiles(page)).not.toHaveText('30');
  },
});

test('plays a deal to its end, and its replay verifies @everywhere', async ({ page }) => {
  await page.goto(PAGE);
  await playOut(page);
  await expect(page.locator('.verdict h2')).toHaveText(/No moves left|You cleared the board!/);
  await expect(page.getByText('A new best!')).toBeVisible();
  await expect(page.locator('.best-scores b')).toHaveText([await score(page).innerText()]);
  await expectNoSidewaysScroll(page);
  expectVerifiable(await download(page, 'Save replay'));
});

test('lights a block with its worth, and wins by clicks', async ({ page }) => {
  const sounds = await recordSounds(page);
  const { sheet, at } = await openBoard(page, ['AABB', 'AABC', 'CCCC']);
  await sheet.hover(at(0, 0));
  await expect(caption(page)).toHaveText('4 tiles · 4 points');
  await sheet.click(at(0, 0));
  await sheet.click(at(0, 2));
  await sheet.hover(at(2, 0));
  await expect(caption(page)).toHaveText('5 tiles · 1,009 points');
  await sheet.click(at(2, 0));
  await expect(page.getByRole('heading', { name: 'You cleared the board!' })).toBeVisible();
  await expect(score(page)).toHaveText('1,014');
  expect(await sounds()).toEqual(['pop', 'pop', 'pop', 'won']);
  await expectAccessible(page);
});

test('takes one tap to light a block and another to remove it @phone', async ({ page }) => {
  const { sheet, at } = await openBoard(page, ['AAAB']);
  await sheet.tap(at(0, 0));
  await expect(caption(page)).toContainText('3 tiles · 1 point');
  await expect(tiles(page)).toHaveText('4');
  await sheet.tap(at(0, 2));
  await expect(page.getByRole('heading', { name: 'No moves left' })).toBeVisible();
});

test('plays by keyboard, with undo and redo, and tells a screen reader', async ({ page }) => {
  await openBoard(page, ['BAAA']);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('#speech')).toContainText('Row 1, column 1: yellow diamond. A lone');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(score(page)).toHaveText('1');
  await page.keyboard.press('Control+z');
  await expect(score(page)).toHaveText('0');
  await page.keyboard.press('r');
  await expect(score(page)).toHaveText('1');
});

test('deals each difficulty and a custom size', async ({ page }) => {
  await page.goto(PAGE);
  for (const [name, count] of [
    ['Hard', '300'],
    ['Medium', '150'],
    ['Easy', '30'],
  ]) {
    await button(page, name).click();
    await expect(tiles(page)).toHaveText(count);
  }
  await button(page, 'Custom').click();
  await page.getByRole('spinbutton', { name: 'Rows' }).fill('100');
  await page.getByRole('spinbutton', { name: 'Columns' }).fill('90');
  await button(page, 'Play').click();
  await expect(tiles(page)).toHaveText('9,000');
  await expectNoSidewaysScroll(page);
});

test('deals the same game from the same link, and survives a bad one', async ({ page }) => {
  const states = [];
  for (const seed of ['42', '43', '42']) {
    await page.goto(`samegame.html?seed=${seed}`);
    states.push(String(await download(page, 'Save state')));
  }
  expect(states[0]).toBe(states[2]);
  expect(states[0]).not.toBe(states[1]);
  await page.goto('samegame.html?seed=1&rows=5000&columns=x');
  await expect(page.getByRole('alert')).toContainText('rows must be');
  await expect(tiles(page)).toHaveText('150');
});

test('keeps a game in progress over a reload, undone moves included', async ({ page }) => {
  await page.goto('samegame.html');
  await page.keyboard.press('l');
  await page.keyboard.press('l');
  const ahead = String(await download(page, 'Save history'));
  await page.keyboard.press('u');
  await page.reload();
  await button(page, 'Redo').click();
  expect(String(await download(page, 'Save history'))).toBe(ahead);
});

test('opens the stored data of version 1', async ({ page }) => {
  await seedStorageSample(page, new URL('../samples/storage-1.json', import.meta.url));
  await page.goto('samegame.html');
  await expect(page.getByRole('heading', { name: 'Iguals' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('.best-scores b')).toHaveText(['77', '12']);
  await expect(button(page, 'Desfés')).toBeEnabled();
  await expect(button(page, 'Refés')).toBeEnabled();
});

test('opens a dropped history, and a bad file leaves the game as it was', async ({ page }) => {
  await openBoard(page, ['AAAB', 'CCDB']);
  await page.keyboard.press('l');
  const history = await download(page, 'Save history');
  await button(page, 'New game').click();
  await button(page, 'Leave it').click();
  await drop(page, history);
  await expect(tiles(page)).toHaveText('5');
  await drop(page, 'AAB\nAB', '<b>x</b>.txt');
  await expect(page.getByRole('alert')).toContainText('“<b>x</b>.txt” could not be opened.Line 2');
  await button(page, 'Undo').click();
  await expect(tiles(page)).toHaveText('8');
});

test('watches a replay file and scrubs through it, leaving the game alone', async ({ page }) => {
  await page.goto(PAGE);
  await playOut(page);
  const replay = await download(page, 'Save replay');
  const left = await tiles(page).innerText();
  await button(page, 'Hard').click();
  await upload(page, 'Open a file', replay);
  await expect(tiles(page)).toHaveText(left);
  await page.getByRole('slider').fill('0');
  await expect(tiles(page)).toHaveText('30');
  await expectAccessible(page);
  await button(page, 'Close the replay').click();
  await expect(tiles(page)).toHaveText('300');
});

test('is silent when muted', async ({ page }) => {
  const sounds = await recordSounds(page);
  await page.goto(PAGE);
  await button(page, 'Sound').click();
  await playOut(page);
  expect(await sounds()).toEqual([]);
});

test('hints at the best move, and the game then sets no record @everywhere', async ({ page }) => {
  await page.goto('samegame.html?seed=3&rows=3&columns=4&colors=2');
  await button(page, 'Hint').click();
  await expect(caption(page)).toContainText('tiles ·');
  await playOut(page);
  await expect(page.getByText('Played with help')).toBeVisible();
  await expect(page.locator('.best-scores b')).toHaveCount(0);
});

test('shows the best game, which joins the As before it removes them', async ({ page }) => {
  await openBoard(page, ['AAABBAA']);
  await button(page, 'Show me the best you can find').click();
  await expect(page.getByRole('status')).toContainText('No game from here ends on more than 1,009');
  await expect(score(page)).toHaveText('1,009');
  await button(page, 'Close the replay').click();
  await expect(tiles(page)).toHaveText('7');
});

test('reports a long search, and cancels it', async ({ page }) => {
  await page.goto('samegame.html?seed=1&difficulty=hard');
  await button(page, 'Show me the best you can find').click();
  await expect(page.getByText(/Best so far: [1-9]/)).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(tiles(page)).toHaveText('300');
});

test('tells all nine colours apart in greyscale, by shape alone', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { sheet, side } = await openBoard(page, ['ABCDEFGHI']);
  // For each tile, which of its pixels are darker than its own plain face.
  const shapes = () =>
    sheet.locator('canvas').evaluate((canvas, cell) => {
      const greys = (tile) => {
        const { data } = canvas
          .getContext('2d')
          .getImageData((tile + 0.2) * cell, 0.15 * cell, 0.6 * cell, 0.6 * cell);
        return Array.from(
          { length: data.length / 4 },
          (_, i) => data[4 * i] + data[4 * i + 1] + data[4 * i + 2],
        );
      };
      return Array.from({ length: 9 }, (_, tile) =>
        greys(tile).map((grey, _, [face]) => grey < 0.85 * face),
      );
    }, side);
  const unlikeness = (a, b) => a.filter((dark, i) => dark !== b[i]).length / a.length;
  const least = (all) =>
    Math.min(...all.flatMap((a, i) => all.slice(0, i).map((b) => unlikeness(a, b))));
  await expect.poll(async () => least(await shapes())).toBeGreaterThan(0.04);
});

test('plays another scoring, with its own help and records, and keeps it', async ({ page }) => {
  await page.goto(PAGE);
  await playOut(page);
  await button(page, 'Custom').click();
  await page.getByRole('combobox', { name: 'Scoring' }).selectOption('jawbreaker');
  await button(page, 'Play').click();
  await button(page, 'Easy').click();
  await expect(page.locator('#stat-scoring')).toHaveText('n(n − 1)');
  await expect(page.locator('.best-scores b')).toHaveCount(0);
  await page.keyboard.press('l');
  const size = 30 - Number(await tiles(page).innerText());
  await page.reload();
  await expect(score(page)).toHaveText(String(size * (size - 1)));
  expectVerifiable(await download(page, 'Save replay'));
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toContainText('scores n(n − 1)');
  await expect(page.getByRole('dialog')).not.toContainText('Clearing the board');
});

test('shows what the tiles that are left cost', async ({ page }) => {
  await page.goto('samegame.html');
  await upload(page, 'Open a file', 'Variant: {"deduction":true}\nBCBCBCBAA');
  await expect(tiles(page)).toHaveText('9');
  await page.keyboard.press('l');
  await expect(page.locator('.verdict')).toContainText(
    '-5 points · 7 tiles remain. They cost 5 points.',
  );
});
