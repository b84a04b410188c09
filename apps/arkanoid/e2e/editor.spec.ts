import { levelToText, parseLevels } from '@recreo/arkanoid';
import {
  button,
  download,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
  upload,
} from '../../../tests/support/browser';
import { FLAWED_SET, sample, stat } from './play';

const saved = async (page) => parseLevels(await download(page, 'Save as JSON')).levels;
const picture = async (page) => levelToText((await saved(page))[0]).split('\n');

/** Opens the editor on an empty level, and gives the place of each of its cells. */
async function openBlank(page) {
  await page.goto('arkanoid.html');
  await button(page, 'Level editor').click();
  await button(page, 'Clear the bricks').click();
  const canvas = page.locator('.editor-canvas');
  const { width, height } = await canvas.boundingBox();
  const at = (row, column) => ({
    position: { x: ((column + 0.5) * width) / 14, y: ((row + 0.5) * height) / 24 },
  });
  return { canvas, at };
}

test('paints in strokes, mirrors, erases and undoes', async ({ page }) => {
  const { canvas, at } = await openBlank(page);
  await canvas.dragTo(canvas, {
    sourcePosition: at(0, 1).position,
    targetPosition: at(0, 6).position,
  });
  await page.getByRole('switch', { name: 'Mirror' }).check();
  await page.getByLabel('Silver’s hits').selectOption('3');
  await canvas.click(at(1, 0));
  await canvas.click({ ...at(0, 2), button: 'right' });
  expect(await picture(page)).toEqual(['.R.RRRR.......', '3............3']);

  await button(page, 'Undo').click();
  await page.keyboard.press('Control+z');
  expect(await picture(page)).toEqual(['.RRRRRR.......']);
  await expectAccessible(page);
});

test('paints by keyboard, and warns of sealed bricks', async ({ page }) => {
  const { canvas } = await openBlank(page);
  await canvas.press('Space');
  await expect(page.locator('#editor-speech')).toHaveText('Row 1, column 1: Red');
  await button(page, 'Gold, unbreakable').click();
  for (const key of ['ArrowRight', 'Enter', 'ArrowDown', 'ArrowLeft', 'Space'])
    await canvas.press(key);
  await expect(page.locator('.editor .warnings')).toContainText('sealed behind walls');
  await button(page, 'Try it').click();
  await expect(page.getByRole('alert')).toContainText('nothing there that a ball can break');
  await canvas.press('Delete');
  await expect(page.locator('.editor .warnings')).toBeHidden();
});

test('tries a level, comes back to it, and keeps it over a reload @phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const { canvas, at } = await openBlank(page);
  await page.getByLabel('Name').fill('Mine');
  await page.getByRole('combobox', { name: 'Capsule' }).selectOption('laser');
  await canvas.tap(at(5, 7));
  await expectNoSidewaysScroll(page);
  await button(page, 'Try it').click();
  await expect(page.locator('.level-name')).toHaveText('Mine');
  await expect(stat(page, 'level')).toHaveText('1/1');
  await expect(button(page, 'Arcade')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Back to the editor').click();
  await expect(canvas).toBeVisible();

  await page.reload();
  await expect(canvas).toBeVisible();
  const brick = { row: 5, column: 7, color: 'red', hits: 1, capsule: 'laser' };
  expect(await saved(page)).toEqual([{ name: 'Mine', bricks: [brick] }]);
});

const names = async (page) => (await saved(page)).map(({ name }) => name);

test('edits a set of levels', async ({ page }) => {
  await openBlank(page);
  await button(page, 'Edit the levels in play').click();
  await button(page, 'Delete this level').click();
  await button(page, 'Add a level').click();
  expect(await names(page)).toEqual(['Butterfly', '']);
});

test('paints each kind of brick', async ({ page }) => {
  const { canvas, at } = await openBlank(page);
  for (const [column, kind] of ['Explosive', 'Regenerating', 'Growing'].entries()) {
    await button(page, kind).click();
    await canvas.click(at(0, column));
  }
  expect(await picture(page)).toEqual(['*+!...........']);
});

test('asks before other levels come in, and keeps the painted ones unless told', async ({
  page,
}) => {
  const { canvas, at } = await openBlank(page);
  await canvas.click(at(0, 0));
  await button(page, 'Edit the levels in play').click();
  await button(page, 'Cancel').click();
  expect(await names(page)).toEqual(['Sunrise']);

  await upload(page, 'Open a file', FLAWED_SET);
  await button(page, 'Edit').click();
  await expect(page.getByLabel('Name')).toHaveValue('Café');
  await expect(page.getByText('Letters that are no bonus are left out.')).toContainText('Level 2');
  expect(await names(page)).toEqual(['Sunrise', 'Café', '']);

  await upload(page, 'Open a file', sample('packages/arkanoid/samples/levels-2.json'));
  await page.getByRole('switch', { name: 'Keep the levels' }).uncheck();
  await button(page, 'Edit').click();
  await expect(page.getByLabel('Name')).toHaveValue('Fireworks');
  expect(parseLevels(await download(page, 'Save as JSON'))).toMatchObject({
    variant: { columns: 18 },
    levels: [{}],
  });
  await button(page, 'Undo').click();
  expect(await names(page)).toEqual(['Sunrise', 'Café', '']);
});

test('two tabs paint the same levels, and neither undoes the other', async ({ page, context }) => {
  const { canvas, at } = await openBlank(page);
  const other = await context.newPage();
  await other.goto('arkanoid.html');
  await button(other, 'Level editor').click();
  await canvas.click(at(0, 0));
  await expect.poll(() => picture(other)).toEqual(['R.............']);
  await other.locator('.editor-canvas').click(at(0, 2));
  await expect(button(page, 'Undo')).toBeDisabled();
  await canvas.click(at(0, 4));
  expect(await picture(page)).toEqual(['R.R.R.........']);
});

test('a trial that waits has the latest bricks on going back to the game', async ({ page }) => {
  const { canvas, at } = await openBlank(page);
  await canvas.click(at(0, 0));
  await button(page, 'Try it').click();
  await button(page, 'Back to the editor').click();
  await canvas.click(at(0, 1));
  await button(page, 'Back to the game').click();
  const { options } = JSON.parse(await download(page, 'Save replay'));
  expect(levelToText(options.levels[0])).toBe('RR............');
});

test('paints at the first click after a name is typed, and lists the trial as the editor’s', async ({
  page,
}) => {
  const { canvas, at } = await openBlank(page);
  await page.getByLabel('Name').fill('Mine');
  await canvas.click(at(0, 0));
  await button(page, 'Try it').click();
  await page.locator('recreo-arkanoid').evaluate((game) => game.dispatch({ type: 'tick' }));
  await page.goto('arkanoid.html?seed=1');
  await expect(page.locator('.unfinished b')).toHaveText('Level editor · Mine');
});

test('places bonuses, plays them, and saves them for LBreakout', async ({ page }) => {
  const { canvas, at } = await openBlank(page);
  await canvas.click(at(0, 0));
  await button(page, 'Joker').click();
  await canvas.dragTo(canvas, {
    sourcePosition: at(0, 0).position,
    targetPosition: at(0, 2).position,
  });
  await canvas.click({ ...at(0, 1), button: 'right' });
  await canvas.press('ArrowLeft');
  await expect(page.locator('#editor-speech')).toHaveText('Row 1, column 1: Red, Joker');
  expect(String(await download(page, 'Save for LBreakout'))).toContain('Bonus:\nj.j...........\n');
  await button(page, 'Try it').click();
  await expect(page.locator('.level-legend li')).toHaveText([/^Joker/]);

  await page.goto('arkanoid.html?lang=ca');
  await button(page, 'Editor de nivells').click();
  await expect(canvas).toHaveAccessibleName(/^Els maons/);
  await canvas.press('ArrowLeft');
  await expect(page.locator('#editor-speech')).toHaveText('Fila 1, columna 1: Vermell, Comodí');
});

test('a reload forgets neither the editor, its level and a name half typed, nor a trial', async ({
  page,
}) => {
  await openBlank(page);
  await button(page, 'Edit the levels in play').click();
  await page.locator('.level-picker select').selectOption({ index: 1 });
  await page.getByLabel('Name').fill('Half');
  await page.reload();
  await expect(page.getByLabel('Name')).toHaveValue('Half');
  await expect(page.locator('.level-picker select')).toHaveValue('2. Half');

  await button(page, 'Try it').click();
  await page.reload();
  await expect(page.locator('.level-name')).toHaveText('Half');
  await button(page, 'Back to the editor').click();
  await expect(page.getByLabel('Name')).toHaveValue('Half');
});

test('opens the stored place in the editor', async ({ page }) => {
  await openBlank(page);
  await button(page, 'Edit the levels in play').click();
  await page.evaluate(
    (entries) => {
      for (const [key, value] of Object.entries(entries))
        sessionStorage[key] = JSON.stringify(value);
    },
    JSON.parse(sample('apps/arkanoid/samples/storage-editor-1.json')),
  );
  await page.reload();
  await expect(page.getByLabel('Name')).toHaveValue('Butterfly');
  await expect(page.getByText('Cells past column 14')).toContainText('Level 2');
});
