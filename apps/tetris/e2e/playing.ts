// How the specs play: with the page's clock stopped, so that nothing depends on the machine's speed.
import { button, download } from '../../../tests/support/browser';

/** The seed deals T S L O I J Z. */
export const PAGE = 'tetris.html?seed=3';

/** Places those seven, and clears one line with the last. */
export const ONE_LINE = '! <<! >>>! >! c>>>>! <! a<<<!';

const KEYS = {
  '<': 'ArrowLeft',
  '>': 'ArrowRight',
  v: 'ArrowDown',
  c: 'ArrowUp',
  a: 'z',
  '!': 'Space',
  h: 'c',
  u: 'a',
};

const BUTTONS = {
  '<': 'Move left',
  '>': 'Move right',
  v: 'Soft drop',
  c: 'Turn right',
  a: 'Turn left',
  '!': 'Hard drop',
  h: 'Hold',
};

/** The element in sight: that of a game alone, or of a match. */
export const game = (page) =>
  page.locator('.stage > :is(recreo-tetris, recreo-tetris-versus):visible');
export const stat = (page, name) => game(page).locator(`#stat-${name}`);
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });

export async function open(page, url = PAGE) {
  await page.clock.install({ time: 0 });
  await page.goto(url);
  await page.clock.pauseAt(3_600_000);
}

export async function start(page, url = PAGE) {
  await open(page, url);
  await page.keyboard.press('Enter');
}

export async function type(page, moves) {
  for (const move of moves.replaceAll(' ', '')) await page.keyboard.press(KEYS[move]);
}

export async function tap(page, moves) {
  for (const move of moves.replaceAll(' ', '')) await button(page, BUTTONS[move]).tap();
}

/** Drops pieces where they spawn until the game is over. */
export async function topOut(page, play = type) {
  while ((await game(page).locator('.content').getAttribute('data-phase')) === 'playing')
    await play(page, '!');
}

/** Lets time pass in few frames, since the loop makes up to a quarter of a second good. */
export async function pass(page, milliseconds) {
  await page.clock.runFor(16);
  for (let left = milliseconds; left > 0; left -= 200)
    await page.clock.fastForward(Math.min(left, 200));
}

export const savedReplay = async (page) => JSON.parse(await download(page, 'Save replay'));

/** The types of the moves played so far, without the ticks. */
export async function movesPlayed(page) {
  const { actions } = await savedReplay(page);
  return actions.map((action) => action.type).filter((name) => name !== 'tick');
}

/** The colour near the top left corner of a cell, clear of its motif, as red, green, blue and alpha. */
export function pixel(page, row, column) {
  const read = (canvas, [x, y]) => {
    const cell = canvas.width / 10;
    return [...canvas.getContext('2d').getImageData(x * cell, y * cell, 1, 1).data];
  };
  return game(page)
    .locator('.playfield canvas')
    .evaluate(read, [column + 0.22, row + 1.22]);
}

/** What "Copy link" gives, which the page shows where it may not use the clipboard. */
export async function copiedLink(page) {
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Copy link').click();
  return page.getByRole('dialog').getByRole('textbox').inputValue();
}
