// The element as anyone's page has it: with no worker, and keys only while it has the focus.
import { button, expect, test } from '../../../tests/support/browser';
import { fittedGrid, playPast, stat } from './life.fixture';

async function embed(page, attributes) {
  await page.goto('life.html?view=saved');
  await page.evaluate(
    (html) => (document.body.innerHTML = html),
    `<recreo-life ${attributes}></recreo-life>`,
  );
  return page.locator('recreo-life');
}

test('is drawn on, played, and taken back to the drawing', async ({ page }) => {
  const element = await embed(page, `options='{"width":9,"height":9,"density":0}'`);
  const at = await fittedGrid(page, 9, 9);
  for (const x of [3, 4, 5, 6]) await page.mouse.click(...at(x, 4));
  const paused = await playPast(page, 3);
  await expect(stat(page, 'live')).toHaveText('6');
  expect(await element.evaluate(({ session }) => String(session.state.generation))).toBe(
    String(paused),
  );
  await page.keyboard.press('r');
  await expect(page.locator('.figures dd')).toHaveText(['0', '4', '77', '10/s']);
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  expect(page.workers()).toHaveLength(0);
});

test('works out a long tick in a worker, and ends that when it is removed', async ({ page }) => {
  const element = await embed(page, `options='{"pattern":"bo$2bo$3o!"}'`);
  await element.evaluate((life) => {
    life.set({ worker: true });
    life.dispatch({ type: 'tick', count: 4e9 });
  });
  await expect(stat(page, 'generation')).toHaveText('4,000,000,000');
  expect(page.workers()).toHaveLength(1);
  await element.evaluate((life) => life.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

test('runs by itself as a bare preview', async ({ page }) => {
  const element = await embed(page, 'bare autoplay');
  const picture = () => element.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  await expect.poll(() => element.evaluate(({ session }) => session.move)).toBeGreaterThan(1);
  const before = await picture();
  await expect.poll(async () => (await picture()) === before).toBe(false);
});
