import { button, download, expect, expectVerifiable, test } from '../../../tests/support/browser';
import { copiedLink, game, heading, open, PAGE, pass, start, stat, type } from './playing';

const PUZZLE = {
  pieces: { B: ['.....', '.....', '#####', '.....', '.....'], d: ['#'] },
  columns: 5,
  finiteQueue: true,
  entryDelay: 30,
  goal: { perfectClears: 1 },
};
const linkTo = (variant) => `${PAGE}&variant=${encodeURIComponent(JSON.stringify(variant))}`;
const optionsOf = (page) => game(page).evaluate(({ session }) => session.options);

test('offers pentominoes, with records and a link of their own', async ({ page }) => {
  await open(page);
  await page.getByRole('switch', { name: 'Pentominoes' }).click();
  await expect(page.locator('.category')).toHaveText('Classic rules · Pentominoes');
  await page.goto(await copiedLink(page));
  await expect(page).toHaveURL(/variant=pentominoes/);
  await type(page, '!!');
  const board = await game(page).evaluate(({ controller }) => controller.view.board.join(''));
  expect(board.replaceAll('.', '')).toHaveLength(5);
});

test('plays a puzzle from a link through its delay, and gives the link back', async ({ page }) => {
  await start(page, `${linkTo(PUZZLE)}&queue=dB&board=${'%23%23.%23%23/'.repeat(5)}%23%23.%23%23`);
  const options = await optionsOf(page);
  await expect(stat(page, 'remaining')).toHaveText('1');
  await type(page, '! c!');
  await expect(stat(page, 'perfectClears')).toHaveText('0/1');
  await pass(page, 600);
  await type(page, 'c!');
  await expect(heading(page, 'Finished!')).toBeVisible();
  await expect(game(page).getByText(/^5 Lines/)).toBeAttached();
  expectVerifiable(await download(page, 'Save replay'));
  await page.goto(await copiedLink(page));
  expect(await optionsOf(page)).toEqual(options);
});

test('says what is wrong with the variant of a link', async ({ page }) => {
  for (const [link, message] of [
    [linkTo({ pieces: { X: ['.'] } }), /variant.pieces.X must be/],
    [`${PAGE}&variant={`, /JSON/],
    [`${PAGE}&mode=versus&strength=11`, /strength must be/],
  ]) {
    await page.goto(link);
    await expect(page.locator('.toasts')).toContainText(message);
    await expect(button(page, 'Play')).toBeVisible();
  }
});
