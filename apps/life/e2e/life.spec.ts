import {
  button,
  download,
  drop,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectVerifiable,
  test,
  upload,
} from '../../../tests/support/browser';
import { checkPage } from '../../../tests/support/page-checks';
import {
  answer,
  card,
  fittedGrid,
  generationOf,
  GLIDER,
  makeUniverse,
  painted,
  playPast,
  saveAs,
  savePattern,
  stat,
  stepTo,
  tab,
} from './life.fixture';

const picture = (page, selector = '.screen canvas') =>
  page.locator(selector).evaluate((canvas) => canvas.toDataURL());

/** The seed in the editor, as the last line of its RLE. */
async function exportedCells(page) {
  await button(page, 'Try it').click();
  const file = await download(page, 'Export the seed');
  await button(page, 'Edit').click();
  return String(file).trim().split('\n').at(-1);
}

checkPage({
  url: 'life.html?seed=7',
  storageKeys: ['life:seed:a1', 'life:seed:b2'],
  play: (page) => stepTo(page, 2),
});

test('makes, saves, plays, pauses and reloads a game @everywhere', async ({ page, host }) => {
  await page.goto('life.html');
  await makeUniverse(page, 8, 6);
  const at = await fittedGrid(page, 8, 6);
  const glider = ['.O.', '..O', 'OOO'];
  for (const [y, row] of glider.entries()) {
    for (const { index } of row.matchAll(/O/g)) await page.mouse.click(...at(index, y));
  }
  await saveAs(page, 'Glider');
  const expectStart = async (runs) => {
    await expect(page.locator('.figures dd')).toHaveText(['0', '5', '43', '10/s']);
    await expect(stat(page, 'name')).toHaveText('Glider');
    await expect(stat(page, 'runs')).toHaveText(runs);
    await expect(button(page, 'Play')).toBeVisible();
  };
  await expectStart('Run 0 times');
  await expect(page.locator('#keeping')).toContainText(
    host === 'file' ? 'storage only' : 'in a cookie and',
  );

  await page.getByLabel('Speed').press('End');
  const paused = await playPast(page, 100);
  await button(page, 'Step').click();
  await expect.poll(() => generationOf(page)).toBe(paused + 1);
  await expect(stat(page, 'live')).toHaveText('5');
  await expectNoSidewaysScroll(page);

  await page.reload();
  await expectStart('Run once');
  await stepTo(page, 3);
  expectVerifiable(await download(page, 'Save replay'));
});

test('has forms and a list that are accessible and fit 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('life.html');
  await savePattern(page, 'W'.repeat(80));
  const languages = page.locator('.language-switch select');
  for (const view of ['Universe', 'Seed', 'Saved']) {
    await tab(page, view);
    await expectAccessible(page);
    for (const language of ['es', 'ca', 'en']) {
      await languages.selectOption(language);
      await expectNoSidewaysScroll(page);
    }
  }
  await languages.selectOption('ca');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('El joc de la vida');
});

test.describe('the form for the universe', () => {
  // A row of three along the top of a 5 × 5 plot turns into a column that sticks out of it.
  for (const [edges, live, dead] of [
    ['Dead', '2', '23'],
    ['Wrapping', '3', '22'],
    ['Endless', '3', '∞'],
  ]) {
    test(`gives ${edges} edges`, async ({ page }) => {
      await page.goto('life.html');
      await makeUniverse(page, 5, 5, edges);
      const at = await fittedGrid(page, 5, 5);
      for (const x of [1, 2, 3]) await page.mouse.click(...at(x, 0));
      await button(page, 'Try it').click();
      await stepTo(page, 1);
      await expect(page.locator('.figures dd')).toHaveText(['1', live, dead, '10/s']);
    });
  }

  test('takes any rule, and refuses what cannot be made', async ({ page }) => {
    await page.goto('life.html');
    const notation = page.getByLabel('B/S notation');
    const meaning = page.locator('#rule-meaning');
    await notation.fill('R2,C0,S,B1');
    await makeUniverse(page, 9, 9, 'Other');
    await expect(meaning).toContainText('not supported on a twisted or shifted grid');
    await button(page, 'Endless').click();
    await notation.fill('23/36');
    await expect(meaning).toHaveText(
      'A cell is born with 3 or 6 neighbours and survives with 2 or 3.',
    );
    await page.getByRole('combobox', { name: 'Rule' }).selectOption('Seeds');
    await makeUniverse(page, 0, 9);
    await expect(page.locator('input:invalid')).toHaveValue('0');
    await makeUniverse(page, 9, 9);
    await drop(page, '2o!');
    await expect(stat(page, 'marked')).toHaveText('2');

    await tab(page, 'Universe');
    await makeUniverse(page, 1, 9);
    await expect(page.getByRole('alert')).toContainText('do not fit');
    await makeUniverse(page, 12, 10);
    await tab(page, 'Game');
    await stepTo(page, 1);
    await expect(page.locator('#universe')).toHaveText('12 × 10 · Wrapping · B2/S');
    await expect(stat(page, 'live')).toHaveText('4');
  });
});

test.describe('the form for the seed', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('life.html');
    await makeUniverse(page, 20, 15);
  });

  test('draws and erases by dragging, with undo, and keeps that over a reload', async ({
    page,
  }) => {
    const at = await fittedGrid(page, 20, 15);
    const drag = async (from, to) => {
      await page.mouse.move(...at(from, 2));
      await page.mouse.down();
      await page.mouse.move(...at(to, 2));
      await page.mouse.up();
    };
    await drag(10, 21);
    await drag(12, 14);
    await expect(stat(page, 'marked')).toHaveText('7');
    await page.keyboard.press('Control+z');
    await expect(stat(page, 'marked')).toHaveText('10');
    await button(page, 'Redo').click();
    await page.reload();
    expect(await exportedCells(page)).toBe('2o3b5o!');
  });

  test('marks cells with the keyboard alone', async ({ page }) => {
    await page.getByRole('application').press('Space');
    await expect(page.locator('recreo-life:visible #speech')).toHaveText('Row 8, column 11: alive');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.down('Space');
    for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await page.keyboard.up('Space');
    await page.keyboard.press('ArrowRight');
    expect(await exportedCells(page)).toBe('o$3o!');
  });

  test('fills at random, and starts from a classic or stamps one', async ({ page }) => {
    await page.getByLabel('Share of live cells').fill('95');
    await button(page, 'Fill at random').click();
    await expect(stat(page, 'marked')).toHaveText(/^(2[5-9]\d|300)$/);
    await button(page, 'Pulsar').click();
    await expect(stat(page, 'marked')).toHaveText('48');
    for (const name of ['Clear all', 'Stamp', 'Glider', 'Turn the stamp'])
      await button(page, name).click();
    await page.mouse.click(...(await fittedGrid(page, 20, 15))(4, 4));
    expect(await exportedCells(page)).toBe('o$obo$2o!');
  });

  test('takes a pasted or dropped pattern, and says why it refuses one', async ({ page }) => {
    await button(page, 'Paste a pattern').click();
    await page.getByLabel('The pattern’s text').fill('!Name: Block\nOO\nOO');
    await answer(page, 'Use it');
    await expect(stat(page, 'marked')).toHaveText('4');
    await page.getByRole('application').evaluate((board) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', '3o!');
      board.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, composed: true }),
      );
    });
    await expect(stat(page, 'marked')).toHaveText('3');
    await drop(page, '30o!');
    await expect(page.locator('#universe')).toHaveText('Endless · B3/S23');
    await drop(page, 'x = 1, y = 1, rule = B2o/S2m34H\no!');
    await expect(page.getByRole('alert')).toContainText('hexagonal rule with letters');
    await expect(stat(page, 'marked')).toHaveText('30');
  });
});

test('draws under one finger, and only zooms under two @phone', async ({ page }) => {
  await page.goto('life.html');
  await makeUniverse(page, 10, 10);
  const at = await fittedGrid(page, 10, 10);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...cells) => {
    const touchPoints = cells.map(([x, y], id) => ({ x, y, id }));
    return screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', at(1, 1));
  await touch('touchMove', at(1, 4));
  await touch('touchEnd');
  await expect(stat(page, 'marked')).toHaveText('4');
  await touch('touchStart', at(4, 6));
  await touch('touchStart', at(4, 6), at(6, 6));
  await touch('touchMove', at(3, 6), at(7, 6));
  await touch('touchEnd');
  await expect(button(page, 'Fit')).toHaveAttribute('aria-pressed', 'false');
  await expect(stat(page, 'marked')).toHaveText('4');
});

test.describe('the play view', () => {
  test('pans, zooms and fits', async ({ page }) => {
    await page.goto('life.html?classic=pulsar');
    await expect(stat(page, 'live')).toHaveText('48');
    const board = page.getByRole('application');
    const hasCells = () =>
      board.locator('canvas').evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return data.some((red, i) => i % 4 === 0 && red < 64 && data[i + 3] === 255);
      });
    await expect.poll(hasCells).toBe(true);
    const fitted = await picture(page);
    const moves = [
      () => button(page, 'Zoom in').click(),
      () => board.hover().then(() => page.mouse.wheel(0, 400)),
      () => board.press('ArrowLeft'),
      () => board.dragTo(board, { targetPosition: { x: 40, y: 40 } }),
    ];
    for (const move of moves) {
      await move();
      await expect.poll(async () => (await picture(page)) === fitted).toBe(false);
      await button(page, 'Fit').click();
      await expect.poll(async () => (await picture(page)) === fitted).toBe(true);
    }
  });

  test('charts the population, at a speed that goes up to many generations a frame', async ({
    page,
  }) => {
    await page.goto('life.html?classic=gosperGun');
    await expect(page.locator('.chart')).toHaveAccessibleName(/peak is 36\./);
    await painted(page);
    const empty = await picture(page, '.chart');
    await stepTo(page, 2);
    await expect(page.locator('.chart')).toHaveAccessibleName(/peak is 43\./);
    await expect.poll(async () => (await picture(page, '.chart')) === empty).toBe(false);
    await page.getByLabel('Speed').press('Home');
    await expect(stat(page, 'speed')).toHaveText('1/s');
    await page.getByLabel('Speed').press('End');
    await button(page, 'Play').click();
    await expect(stat(page, 'generation')).toHaveText(/(,\d{3}){2}|×/);
    await expect(stat(page, 'speed')).toHaveText(/\d\/s|×/);
    await button(page, 'Back to the seed').click();
    await expect(page.locator('.figures dd')).toHaveText(['0', '36', '∞', 'Top']);
  });

  test('runs a hard pattern in a worker, and pauses on the generation shown', async ({ page }) => {
    await page.goto('life.html?seed=7&width=700&height=700&edges=endless');
    await page.getByLabel('Speed').press('End');
    const paused = await playPast(page, 20);
    expect(page.workers().length).toBeGreaterThan(0);
    await button(page, 'Zoom in').click();
    await button(page, 'Step').click();
    await expect.poll(() => generationOf(page)).toBe(paused + 1);
  });

  test('opens, saves and runs a pattern of 10^16 cells', async ({ page }) => {
    // A block, and then each square made of four of the one before: 4^27 cells.
    const squares = Array.from({ length: 26 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}`);
    await page.goto('life.html');
    await savePattern(page, 'Blocks', ['[M2]', '$$..**$..**$', ...squares].join('\n'));
    await stepTo(page, 1);
    await expect(stat(page, 'live')).toHaveText('1.80 × 10¹⁶');
    await tab(page, 'Saved');
    await expect(card(page, 'Blocks').locator('.thumbnail svg')).toBeVisible();
  });
});

test('deals the same soup from the same link, and explains a bad one', async ({ page }) => {
  const soup = async (query) => {
    await page.goto(`life.html?${query}`);
    return String(await download(page, 'Export the seed'));
  };
  const first = await soup('seed=7');
  expect(first).toContain('rule = B3/S23:T72,48');
  expect(await soup('seed=7')).toBe(first);
  expect(await soup('seed=8')).not.toBe(first);
  await page.goto('life.html?seed=7&width=1e9');
  await expect(page.getByRole('alert')).toContainText('width must be');
  await button(page, 'Random soup').click();
  await expect(stat(page, 'name')).toHaveText('Random soup');
  await page.goBack();
  await expect(page.getByLabel('Width')).toBeVisible();
});

test('watches a replay, scrubs through it, and refuses a false one', async ({ page }) => {
  await page.goto('life.html');
  await savePattern(page, 'Glider', GLIDER);
  await stepTo(page, 12);
  const replay = await download(page, 'Save replay');
  await button(page, 'Watch replay').click();
  await expect(page.locator('.replay-moment')).toHaveText('12 / 12');

  await page.goto('life.html?classic=acorn');
  await upload(page, 'Open a file', replay);
  await page.getByLabel('Position in the replay').fill('12');
  await page.getByLabel('Position in the replay').fill('7');
  await expect(page.locator('.figures dd')).toHaveText(['7', '5', '43', '–']);
  await button(page, 'Close the replay').click();
  await expect(stat(page, 'live')).toHaveText('7');
  await upload(page, 'Open a file', String(replay).replace('"score":5', '"score":6'));
  await expect(page.getByRole('alert')).toContainText('claims');
});
