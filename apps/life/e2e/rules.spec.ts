import { button, drop, expect, test } from '../../../tests/support/browser';
import { savePattern, stat, stepTo } from './life.fixture';

test('offers the named rules, and says what each family means', async ({ page }) => {
  await page.goto('life.html');
  const list = page.getByRole('combobox', { name: 'Rule' });
  const notation = page.getByLabel('B/S notation');
  await list.selectOption("Brian's Brain");
  await expect(notation).toHaveValue('/2/3');
  for (const [rule, meaning] of [
    ['star wars', 'survives with 3, 4, or 5. A dying cell fades for 2 generations.'],
    ['B2/S34H', 'six neighbours'],
    ['B2ceikn/S12', 'where its live neighbours are'],
  ]) {
    await notation.fill(rule);
    await expect(page.locator('#rule-meaning')).toContainText(meaning);
  }
  await expect(list).toHaveValue('Just Friends');
});

test('saves the states of a Generations rule, and draws each in its own colour', async ({
  page,
}) => {
  await page.goto('life.html?view=saved');
  await savePattern(page, 'States', 'x = 4, y = 1, rule = 345/2/4:P4,1\nABC!');
  await page.reload();
  const colors = () =>
    page.locator('.screen canvas').evaluate((canvas) => {
      const at = (cell) =>
        canvas
          .getContext('2d')
          .getImageData(canvas.width / 2 + (cell - 1.5) * 44, canvas.height / 2, 1, 1)
          .data.join();
      return new Set([0, 1, 2, 3].map(at)).size;
    });
  await expect.poll(colors).toBe(4);
});

test('names an object in the editor and in play, once the whole pattern is one', async ({
  page,
}) => {
  const name = page.locator('.object-name:visible');
  await page.goto('life.html?view=seed');
  await drop(page, 'xq4_153');
  await expect(name).toHaveText('Glider: a spaceship of period 4 xq4_153');
  await drop(page, '4o!');
  await expect(stat(page, 'marked')).toHaveText('4');
  await button(page, 'Try it').click();
  await stepTo(page, 2);
  await expect(name).toHaveText('Beehive: a still life xs6_696');
  await button(page, 'Back to the seed').click();
  await expect(name).toHaveCount(0);
});

test('says that the marks of a LifeHistory file were dropped', async ({ page }) => {
  await page.goto('life.html?view=seed');
  await drop(page, 'x = 3, y = 3, rule = LifeHistory\nBAB$2BC$3A!');
  await expect(stat(page, 'marked')).toHaveText('5');
  await expect(page.getByRole('alert')).toContainText('marks and history were dropped');
});
