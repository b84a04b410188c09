import {
  button,
  download,
  expect,
  expectAccessible,
  expectVerifiable,
  test,
} from '../../../tests/support/browser';
import { copiedLink, game, heading, open, PAGE, pass, start, topOut, type } from './playing';

const PUZZLE = 'tetris.html?seed=1&mode=puzzle&pieces=4';

const stateOf = (page) => game(page).evaluate(({ session }) => session.state);
const advice = (page) => page.locator('.practice-bar').getByRole('status');

test('hints solve a puzzle, whose replay verifies, and the next one is another', async ({
  page,
}) => {
  await start(page, PUZZLE);
  const { board } = await stateOf(page);
  for (let piece = 0; piece < 4; piece++) {
    // A hint starts from the spawn, wherever the piece has been taken.
    await type(page, '<<cvvvh');
    await button(page, 'Hint').click();
    await expect(advice(page)).toContainText('Hard drop');
    await type(page, '!');
  }
  await expect(heading(page, 'Finished!')).toBeVisible();
  await expect(button(page, 'Play again')).toBeHidden();
  await page.clock.resume();
  await expectAccessible(page);
  const replay = await download(page, 'Save replay');
  expectVerifiable(replay);
  expect(JSON.parse(replay).assisted).toBe(true);

  await button(page, 'Next puzzle').click();
  await expect(heading(page, 'Finished!')).toBeHidden();
  expect((await stateOf(page)).board).not.toEqual(board);
  await expect(page.getByLabel('Kind of game')).toHaveValue('puzzle');
});

test('a hint says how far back to go, and undo goes there, even from the end', async ({ page }) => {
  await start(page, PUZZLE);
  const { board, queue } = await stateOf(page);
  await pass(page, 2000);
  // Each lands on top of the stack, at the left wall.
  await type(page, '<<<<! <<<<!');
  await page.keyboard.press('h');
  await expect(advice(page)).toHaveText('No way is left. Undo 2 pieces.');
  await topOut(page);
  for (let piece = 0; piece < 5; piece++) await page.keyboard.press('u');
  expect(await stateOf(page)).toMatchObject({ board, queue, held: null });
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(game(page).locator('.content')).toHaveAttribute('data-phase', 'playing');
});

test('a puzzle has a size, a link, and is there again after a reload', async ({ page }) => {
  await open(page);
  await page.getByLabel('Kind of game').selectOption({ label: 'Perfect clears' });
  await button(page, 'More pieces').click();
  expect(await copiedLink(page)).toMatch(/seed=3&.*mode=puzzle&pieces=5$/);
  await page.keyboard.press('Escape');
  await button(page, 'Play').click();
  await type(page, '!');
  const { board } = await stateOf(page);
  await page.reload();
  expect((await stateOf(page)).board).toEqual(board);
  await button(page, 'Undo').click();
  expect((await stateOf(page)).queue).toHaveLength(5);
});

test('a sprint ends with its finesse faults', async ({ page }) => {
  await start(page, `${PAGE}&mode=sprint`);
  // The T is tapped to the wall, the S is held to it, and the L is turned three times.
  for (const move of '<<<') {
    await type(page, move);
    await pass(page, 100);
  }
  await type(page, '!');
  await page.keyboard.down('ArrowRight');
  await pass(page, 400);
  await page.keyboard.up('ArrowRight');
  await type(page, '! ccc!');
  await topOut(page);

  await button(page, '2 finesse faults').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Piece 1: T.*Move left · Move left · Move left.*All the way left$/,
    /Piece 3: L.*Turn right · Turn right · Turn right.*Turn left$/,
  ]);
  await page.clock.resume();
  await expectAccessible(page);
});
