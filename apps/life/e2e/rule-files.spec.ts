import { readFileSync } from 'node:fs';
import { button, download, drop, expect, test, upload } from '../../../tests/support/browser';
import { fittedGrid, saveAs, stat, stepTo } from './life.fixture';

const SAND = readFileSync('packages/life/samples/Sand.rule', 'utf8');
const GRAIN = 'x = 1, y = 3, rule = Sand:P1,3\nB$.$A!';

/** The colours of the three cells of `GRAIN`'s grid, from the top. */
const colors = (page) =>
  page.locator('recreo-life:visible .screen canvas').evaluate((canvas) =>
    [-1, 0, 1].map((row) => {
      const context = canvas.getContext('2d');
      const { data } = context.getImageData(canvas.width / 2, canvas.height / 2 + row * 44, 1, 1);
      return data.slice(0, 3).join(' ');
    }),
  );

test('asks for a missing rule by name, and keeps it with the seed', async ({ page }) => {
  await page.goto('life.html?view=seed');
  await drop(page, GRAIN);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('It needs its file, Sand.rule.');
  await upload(page, 'Open the rule file', SAND.replace('@RULE Sand', '@RULE Dust'));
  await expect(dialog).toContainText('defines another rule, Dust');
  await upload(page, 'Open the rule file', SAND.replace('n_states:4', 'n_states:400'));
  await expect(dialog).toContainText('Line 6: n_states must be from 2 to 256');
  await upload(page, 'Open the rule file', SAND);
  await saveAs(page, 'Grain');
  await expect(stat(page, 'name')).toHaveText('Grain');

  await page.evaluate(() => localStorage.removeItem('recreo:life:rules'));
  await page.reload();
  await stepTo(page, 1);
  await expect.poll(() => colors(page)).toEqual(['250 245 230', '220 160 40', '90 90 100']);
  expect(String(await download(page, 'Export the seed'))).toContain('@RULE Sand');
  const replay = await download(page, 'Save replay');
  await drop(page, replay);
  await expect(stat(page, 'name')).toHaveText('Replay');
});

test('takes a rule file for the drawing, and draws in any of its states', async ({ page }) => {
  await page.goto('life.html?view=seed');
  await drop(page, 'x = 1, y = 3, rule = B3/S23:P1,3\n2$o!');
  await drop(page, SAND);
  await expect(page.locator('#universe')).toContainText('Sand');
  await page.getByRole('combobox', { name: 'State' }).selectOption('3');
  const at = await fittedGrid(page, 1, 3);
  await page.mouse.click(...at(0, 0));
  await page.mouse.move(0, 0);
  await expect.poll(() => colors(page)).toEqual(['170 70 30', '250 245 230', '90 90 100']);
});

test('knows the rules that were opened before by their names', async ({ page }) => {
  await page.goto('life.html');
  await page.getByLabel('B/S notation').fill('sand');
  await expect(page.locator('#rule-meaning')).toContainText('It needs its file');
  const stored = readFileSync('apps/life/samples/rules-1.json', 'utf8');
  await page.evaluate((text) => localStorage.setItem('recreo:life:rules', text), stored);
  await page.reload();
  await page.getByLabel('B/S notation').fill('sand');
  await button(page, 'Random soup').click();
  await stepTo(page, 1);
  await expect(page.locator('#universe:visible')).toContainText('Sand');
});
