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
import { stat } from './play';

const saved = async (page) => parseLevels(await download(page, 'Save as JSON')).levels;
const picture = async (page) => levelToText((await saved(page))[0]).split('\n');

/** Opens the editor on an empty level, and gives the place of each of its cells. */
async function openBlank(page) {
  await page.goto('arkanoid.html');
  await button(page, 'Level editor').click();
  await button(page, 'Clear the bricks').click();
  const easel = page.locator('.easel');
  const { width, height } = await easel.boundingBox();
  const at = (row, column) => ({
    position: { x: ((column + 0.5) * width) / 14, y: ((row + 0.5) * height) / 24 },
  });
  return { easel, at };
}

test('paints in strokes, mirrors, erases and undoes', async ({ page }) => {
  const { easel, at } = await openBlank(page);
  await easel.dragTo(easel, {
    sourcePosition: at(0, 1).position,
    targetPosition: at(0, 6).position,
  });
  await page.getByRole('switch', { name: 'Mirror' }).check();
  await page.getByLabel('Silver’s hits').selectOption('3');
  await easel.click(at(1, 0));
  await easel.click({ ...at(0, 2), button: 'right' });
  expect(await picture(page)).toEqual(['.R.RRRR.......', '3............3']);

  await button(page, 'Undo').click();
  await page.keyboard.press('Control+z');
  expect(await picture(page)).toEqual(['.RRRRRR.......']);
  await expectAccessible(page);
});

test('paints by keyboard, and warns of sealed bricks', async ({ page }) => {
  const { easel } = await openBlank(page);
  await easel.press('Space');
  await expect(page.locator('#speech')).toHaveText('Row 1, column 1: Red');
  await button(page, 'Gold, unbreakable').click();
  for (const key of ['ArrowRight', 'Enter', 'ArrowDown', 'ArrowLeft', 'Space'])
    await easel.press(key);
  await expect(page.locator('.workbench .warnings')).toContainText('sealed behind walls');
  await button(page, 'Try it').click();
  await expect(page.getByRole('alert')).toContainText('nothing there that a ball can break');
  await easel.press('Delete');
  await expect(page.locator('.workbench .warnings')).toBeHidden();
});

test('tries a level, comes back to it, and keeps it over a reload @phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const { easel, at } = await openBlank(page);
  await page.getByLabel('Name').fill('Mine');
  await page.getByLabel('Capsule').selectOption('laser');
  await easel.tap(at(5, 7));
  await expectNoSidewaysScroll(page);
  await button(page, 'Try it').click();
  await expect(page.locator('.level-name')).toHaveText('Mine');
  await expect(stat(page, 'level')).toHaveText('1/1');
  await expect(button(page, 'Arcade')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Back to the editor').click();
  await expect(easel).toBeVisible();

  await page.reload();
  await button(page, 'Level editor').click();
  const brick = { row: 5, column: 7, color: 'red', hits: 1, capsule: 'laser' };
  expect(await saved(page)).toEqual([{ name: 'Mine', bricks: [brick] }]);
});

test('edits a set of levels', async ({ page }) => {
  await openBlank(page);
  const names = async () => (await saved(page)).map(({ name }) => name);
  await button(page, 'Edit the levels in play').click();
  await button(page, 'Delete this level').click();
  await button(page, 'Add a level').click();
  expect(await names()).toEqual(['Butterfly', '']);
  await upload(page, 'Open a file', '{"levels":[{"name":"Opened","bricks":["R"]}]}');
  await expect(page.getByLabel('Name')).toHaveValue('Opened');
});
