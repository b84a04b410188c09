import { button, expect, test } from '../../../tests/support/browser';
import { savePattern, stat, stepTo } from './life.fixture';

test('offers further shapes, and links to a soup on one', async ({ page }) => {
  await page.goto('life.html');
  await button(page, 'Other').click();
  await page.getByRole('combobox', { name: 'Shape' }).selectOption('Sphere');
  await expect(page.getByLabel('Height')).toBeDisabled();
  await page.getByLabel('Width').fill('30');
  await button(page, 'Random soup').click();
  await page.reload();
  await expect(page.locator('#universe')).toHaveText('30 × 30 · Sphere · B3/S23');
});

test('keeps and runs Larger than Life in a tube', async ({ page }) => {
  await page.goto('life.html?view=saved');
  await savePattern(page, 'Tube', 'x = 1, y = 1, rule = R2,C0,S,B1:T0,3\no!');
  await page.reload();
  await expect(page.locator('#universe')).toHaveText('∞ × 3 · Tube · R2,C0,S,B1');
  // The rows above and below see the cell twice, once each way round, and so stay dead.
  await stepTo(page, 1);
  await expect(stat(page, 'live')).toHaveText('4');
  await expect(stat(page, 'dead')).toHaveText('∞');
});
