import { button, expect, test } from '../../../tests/support/browser';

async function ask(page, link, label = 'What is left?') {
  await page.goto(`life.html?${link}`);
  await button(page, label).click();
  return page.getByRole('dialog', { name: label });
}

test('shows what the R-pentomino leaves, with a picture of each kind', async ({ page }) => {
  const dialog = await ask(page, 'classic=rPentomino');
  await expect(dialog.getByRole('status')).toHaveText('It leaves 25 objects of 7 kinds.');
  const cards = dialog.getByRole('listitem');
  await expect(cards.first()).toHaveText('8 ×Blockxs4_33');
  await expect(cards.nth(1)).toHaveText('6 ×Gliderxq4_153');
  await expect(cards.locator('svg')).toHaveCount(7);
});

test('knows a gun, in Catalan too', async ({ page }) => {
  const dialog = await ask(page, 'classic=gosperGun&lang=ca', 'Què en queda?');
  await expect(dialog.getByRole('listitem')).toContainText('Un canó o una locomotora');
});

for (const [link, answer] of [
  ['classic=diehard', 'Nothing is left.'],
  ['seed=1&width=30&height=30&edges=endless&rule=B2/S', 'does not settle'],
  ['seed=1&width=30&height=30&rule=/2/3', 'two states'],
]) {
  test(`answers for ${link} without a list`, async ({ page }) => {
    const dialog = await ask(page, link);
    await expect(dialog.getByRole('status')).toContainText(answer);
    await expect(dialog.getByRole('listitem')).toHaveCount(0);
  });
}

test('shows how far a long count has come, and stops it on closing', async ({ page }) => {
  const dialog = await ask(page, 'seed=1&width=1500&height=1500&edges=wrapping&rule=B34/S34');
  await expect(dialog).toContainText(/Generation [1-9]/);
  const working = page.workers().length;
  await button(dialog, 'Close').click();
  await expect.poll(() => page.workers().length).toBeLessThan(working);
});
