import { gzipSync } from 'node:zlib';
import { button, download, drop, expect, test, upload } from '../../../tests/support/browser';
import {
  answer,
  card,
  cards,
  fittedGrid,
  GLIDER,
  makeUniverse,
  playPast,
  saveAs,
  savePattern,
  stat,
  tab,
} from './life.fixture';

const GUN =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';

const names = (page) => cards(page).getByRole('heading');

/** Marks the bottom right cell of the saved glider's grid. */
async function addCell(page) {
  await expect(stat(page, 'marked')).toHaveText('5');
  await page.mouse.click(...(await fittedGrid(page, 8, 6))(7, 5));
  await expect(stat(page, 'marked')).toHaveText('6');
}

async function paste(page, text) {
  await button(page, 'Paste a pattern').click();
  await page.getByLabel('The pattern’s text').fill(text);
  await answer(page, 'Use it');
}

test.describe('a saved game', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('life.html?view=saved');
    await savePattern(page, 'Glider');
    await playPast(page, 0);
  });

  test('keeps its count through Edit, Try it and Save, with no question', async ({ page }) => {
    await button(page, 'Edit').click();
    await addCell(page);
    await button(page, 'Try it').click();
    await button(page, 'Save').click();
    await answer(page, 'Save');
    await expect(stat(page, 'runs')).toHaveText('Run once');
    await expect(stat(page, 'live')).toHaveText('6');
  });

  test('gives its name to no file that is opened in the editor', async ({ page }) => {
    await tab(page, 'Seed');
    await drop(page, '3o!', 'blinker.rle');
    await expect(page.getByLabel('Name')).toHaveValue('blinker');
    await button(page, 'Undo').click();
    await expect(page.getByLabel('Name')).toHaveValue('Glider');
  });

  test('is left behind by an undo back to an earlier drawing', async ({ page }) => {
    await tab(page, 'Saved');
    await button(page, 'New game').click();
    await makeUniverse(page, 9, 9);
    await tab(page, 'Saved');
    await button(cards(page), 'Edit').click();
    await button(page, 'Undo').click();
    await expect(page.getByLabel('Name')).toHaveValue('');
  });

  test('is still that game after Seed and then Game', async ({ page }) => {
    await tab(page, 'Seed');
    await tab(page, 'Game');
    await expect(stat(page, 'runs')).toHaveText('Run once');
    await button(page, 'Edit').click();
    await tab(page, 'Game');
    await expect(stat(page, 'runs')).toHaveText('Run once');
    expect(page.url()).toContain('?game=');
  });

  test('is not doubled by a new name, nor lost to a new drawing', async ({ page }) => {
    await tab(page, 'Saved');
    await button(cards(page), 'Rename').click();
    await page.getByRole('dialog').getByLabel('Name').fill('Second');
    await answer(page, 'Save');
    await expect(names(page)).toHaveText(['Second']);
    await tab(page, 'Seed');
    await expect(page.getByLabel('Name')).toHaveValue('Second');
    await saveAs(page, 'Third');
    await tab(page, 'Seed');
    await addCell(page);
    await saveAs(page, 'Another');
    await tab(page, 'Saved');
    await expect(cards(page)).toHaveText([/Another/, /Third.*Run once/]);
  });

  test('leaves an unsaved drawing in the list, and a pattern from a file to undo', async ({
    page,
  }) => {
    await tab(page, 'Seed');
    await paste(page, '3o!');
    await drop(page, '4o!');
    await expect(stat(page, 'marked')).toHaveText('4');
    await tab(page, 'Saved');
    await button(card(page, 'Glider'), 'Edit').click();
    await button(page, 'Undo').click();
    await expect(stat(page, 'marked')).toHaveText('4');
    await page.locator('.unfinished button').click();
    await expect(stat(page, 'marked')).toHaveText('3');
  });
});

test('gives a refused paste back, with the cause', async ({ page }) => {
  await page.goto('life.html?view=seed');
  await paste(page, 'x = 3, y = 3\nbo$2bo');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cut short');
  await expect(page.getByLabel('The pattern’s text')).toHaveValue('x = 3, y = 3\nbo$2bo');
});

test('takes a typed size on going on by the Seed tab', async ({ page }) => {
  await page.goto('life.html');
  await page.getByLabel('Width').fill('33');
  await tab(page, 'Seed');
  await expect(page.locator('#universe')).toHaveText('33 × 40 · Wrapping · B3/S23');
});

test('says that a gun outgrows a torus, and offers it the plane', async ({ page }) => {
  await page.goto('life.html?view=seed');
  await paste(page, GUN);
  await button(page, 'Make it endless').click();
  await expect(page.locator('#universe')).toHaveText('Endless · B3/S23');
  await expect(stat(page, 'marked')).toHaveText('36');
  await expect(button(page, 'Make it endless')).toBeHidden();
});

test('opens a gzipped file in a worker, and names a damaged one', async ({ page }) => {
  await page.goto('life.html?view=seed');
  const worker = page.waitForEvent('worker');
  await upload(
    page,
    'Open a file',
    gzipSync(`#C ${'long '.repeat(999)}\n${GLIDER}`),
    'glider.rle.gz',
  );
  await worker;
  await expect(stat(page, 'marked')).toHaveText('5');
  await expect(page.getByLabel('Name')).toHaveValue('glider');
  await upload(page, 'Open a file', gzipSync(GUN).subarray(0, 30), 'cut.gz');
  await expect(page.getByRole('alert')).toContainText('cut.gz');
});

test('keeps its keys after the speed slider, and on a Cyrillic layout', async ({ page }) => {
  await page.goto('life.html?classic=glider');
  await page.getByLabel('Speed').click();
  await page.keyboard.press('ArrowLeft');
  await expect(button(page, 'Fit')).toHaveAttribute('aria-pressed', 'false');
  await page.getByRole('application').dispatchEvent('keydown', { key: 'т', code: 'KeyN' });
  await expect(stat(page, 'generation')).toHaveText('1');
});

test('starts a game with its board in sight, and no message over Play @phone', async ({ page }) => {
  await page.goto('life.html');
  await makeUniverse(page, 9, 9);
  await button(page, 'Glider').click();
  await saveAs(page, 'Glider');
  const toast = page.locator('.toast').last();
  await expect(toast).toContainText('is saved');
  await expect(page.getByRole('application')).toBeInViewport({ ratio: 0.99 });
  const message = await toast.boundingBox();
  const play = await button(page, 'Play').boundingBox();
  expect(message.y + message.height).toBeLessThan(play.y);
});

test('takes an endless game back from its export, and a macrocell with no rule as Conway’s', async ({
  page,
}) => {
  await page.goto('life.html?classic=acorn');
  const exported = await download(page, 'Export the seed');
  await drop(page, 'x = 3, y = 1, rule = B36/S23:T20,20\n3o!');
  await expect(page.locator('#universe')).toHaveText('20 × 20 · Wrapping · B36/S23');
  await paste(page, '[M2] (golly 4.2)\n$$$.***$\n4 0 0 0 1\n');
  await expect(page.locator('#universe')).toHaveText('Endless · B3/S23');
  await drop(page, 'x = 3, y = 1, rule = B36/S23:T20,20\n3o!');
  await expect(page.locator('#universe')).toContainText('Wrapping');
  await drop(page, exported);
  await expect(page.locator('#universe')).toHaveText('Endless · B3/S23');
});

test('brings a pasted pattern, a soup and a listed drawing into sight @phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('life.html?view=seed');
  for (const step of [
    () => paste(page, GUN),
    () => button(page, 'Fill at random').click(),
    () => page.locator('.unfinished:visible button').click(),
  ]) {
    await step();
    await expect(page.getByRole('application')).toBeInViewport({ ratio: 0.99 });
  }
});

test('has the editor’s tools in one row in the longest language @phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('life.html?view=seed&lang=es');
  const tools = page.locator('.edits > button');
  expect((await tools.last().boundingBox()).y).toBe((await tools.first().boundingBox()).y);
});

test('says in Spanish alone what is wrong with a file, and what it changed in one', async ({
  page,
}) => {
  await page.goto('life.html?view=seed&lang=es');
  await drop(page, 'x = 3, y = 3\nbo$2b?o!', 'roto.rle');
  await expect(page.getByRole('alert')).toHaveText(
    'No se ha podido abrir «roto.rle».Línea 2: El contenido está dañado o no es de un formato de este juego.',
  );
  await drop(page, 'x = 2, y = 1, rule = LifeHistory\nAB!');
  await expect(page.getByRole('alert').last()).toContainText('Se han quitado las marcas');
});
