import { button, expect, test } from '../../../tests/support/browser';
import { copiedLink, game, heading, open, PAGE, start, topOut, type } from './playing';

const MATCH = `${PAGE}&mode=versus`;
const botsStack = (page) =>
  game(page).evaluate(({ controller }) => controller.view.players[1].board);
const strength = (page) => game(page).locator('[part=strength]');

test('the bot thinks in a worker, which ends with the element', async ({ page }) => {
  await page.goto(MATCH);
  await button(page, 'Play').click();
  await expect.poll(() => botsStack(page)).not.toEqual([]);
  expect(page.workers()).toHaveLength(1);
  await game(page).evaluate((element) => element.remove());
  await expect.poll(() => page.workers()).toEqual([]);
});

test('the bot plays where workers are forbidden', async ({ page }) => {
  await page.addInitScript(() => delete window.Worker);
  await page.goto(MATCH);
  await button(page, 'Play').click();
  await expect.poll(() => botsStack(page)).not.toEqual([]);
});

test('a match keeps its strength, whatever a later one is given', async ({ page, context }) => {
  await start(page, `${MATCH}&strength=2`);
  await type(page, '!');
  await page.keyboard.press('p');
  const other = await context.newPage();
  await other.goto('tetris.html?mode=versus');
  await button(other, 'Stronger bot').click();
  await expect(strength(other)).toHaveText('Strength 5');
  await expect(button(other, /Strength 2/)).toBeVisible();
  await page.reload();
  await expect(strength(page)).toHaveText('Strength 2');
  expect(await copiedLink(page)).toContain('strength=2');
});

test("the first card lies over the player's field alone", async ({ page }) => {
  await page.goto(MATCH);
  const card = await game(page).locator('[part=card]:visible').boundingBox();
  const field = await game(page).locator('[part=board]').boundingBox();
  expect(card.x + card.width / 2).toBeCloseTo(field.x + field.width / 2, 0);
});

test('a replay names the winner at its end', async ({ page }) => {
  await start(page, MATCH);
  await game(page).evaluate(({ controller }) => {
    while (controller.phase !== 'over') controller.dispatch({ type: 'hardDrop', player: 1 });
    controller.watch(controller.session);
  });
  await expect(heading(page, 'The player wins')).toBeHidden();
  await game(page).evaluate(({ controller }) => controller.seek(controller.session.length));
  await expect(heading(page, 'The player wins')).toBeVisible();
  await expect(button(page, 'Play again')).toBeHidden();
});

test('the garbage bar stops at the top of the field', async ({ page }) => {
  const variant = { columns: 4, pieces: { I: ['....', '####', '....', '....'] } };
  await page.goto(`${MATCH}&variant=${encodeURIComponent(JSON.stringify(variant))}`);
  await game(page).evaluate(({ controller }) => {
    for (let i = 0; i < 3; i++) controller.dispatch({ type: 'hardDrop', player: 1 });
    controller.dispatch({ type: 'softDrop', player: 0 });
    controller.dispatch({ type: 'softDrop', player: 0 });
  });
  const alphaAt = (canvas, row) =>
    canvas.getContext('2d').getImageData(2, ((row + 1.5) * canvas.width) / 4, 1, 1).data[3];
  const field = game(page).locator('.playfield canvas');
  await expect.poll(() => field.evaluate(alphaAt, 0)).toBe(255);
  expect(await field.evaluate(alphaAt, -1)).toBe(0);
});

for (const [width, height] of [
  [1280, 800],
  [375, 720],
  [320, 568],
]) {
  test(`at ${width} × ${height} the buttons and the last card are in sight, and clear of both fields`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, MATCH);
    await page.keyboard.press('Enter');
    if (width < 500) await expect(button(page, 'Hard drop')).toBeInViewport({ ratio: 1 });
    else
      expect((await game(page).locator('.opponent canvas').boundingBox()).height).toBeGreaterThan(
        380,
      );
    await topOut(page);
    await expect(button(page, 'Play again')).toBeInViewport({ ratio: 1 });
    const card = await game(page).locator('.ending').boundingBox();
    for (const part of ['.playfield', '.opponent']) {
      const box = await game(page).locator(part).boundingBox();
      const isApart = (start, size) =>
        card[start] >= box[start] + box[size] || box[start] >= card[start] + card[size];
      expect(isApart('x', 'width') || isApart('y', 'height')).toBe(true);
    }
  });
}
