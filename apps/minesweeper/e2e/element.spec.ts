// The element as another page would use it: one tag, with nothing around it.
import { button, expect, test } from '../../../tests/support/browser';

async function showTag(page, attributes) {
  await page.goto('minesweeper.html');
  await page.evaluate((html) => {
    document.querySelector('main').innerHTML = html;
  }, `<recreo-minesweeper ${attributes}></recreo-minesweeper>`);
  return page.locator('recreo-minesweeper');
}

test('plays by the keys, with a hint from its own solver, and offers another game', async ({
  page,
}) => {
  const tag = await showTag(page, `options='{"layout":[".*..*"]}'`);
  await expect(tag.locator('#stat-time')).toBeHidden();
  await tag.evaluate((element) => element.focus());
  for (const key of ['Home', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter', 'h']) {
    await page.keyboard.press(key);
  }
  await expect(tag.locator('.caption')).toContainText('column 4 is safe. Compare the two');
  await page.keyboard.press('Enter');
  await expect(tag.locator('b')).toHaveText('Field cleared!');
  await button(tag, 'Play again').click();
  await expect(tag.locator('#stat-mines')).toHaveText('2');
});

test('says that no board needs no guess, rather than throw', async ({ page }) => {
  const options = { rows: 2, columns: 2, mines: 1, firstClick: 'safe', noGuess: true };
  const tag = await showTag(page, `options='${JSON.stringify(options)}'`);
  await tag.locator('.grid-sheet').click();
  await expect(tag.locator('.caption')).toContainText('No board');
});

test('wins a no-guess board by itself', async ({ page }) => {
  const options = { rows: 5, columns: 6, mines: 5, noGuess: true, seed: 2 };
  const tag = await showTag(page, `autoplay bare options='${JSON.stringify(options)}'`);
  const ending = await tag.evaluate(
    (element) =>
      new Promise((resolve) =>
        element.addEventListener('recreo-end', ({ detail }) => resolve(detail)),
      ),
  );
  expect(ending).toEqual({ status: 'won', result: { score: 25 } });
});
