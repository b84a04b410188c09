// What the one controller, store and keyboard do for every page, shown on Tetris.
import { button, download, drop, expect, test } from '../../../tests/support/browser';
import {
  game,
  heading,
  movesPlayed,
  ONE_LINE,
  open,
  PAGE,
  pass,
  start,
  stat,
  topOut,
  type,
} from './playing';

const sendKey = (page, type, init) =>
  page.evaluate(
    ([name, fields]) =>
      document.activeElement.dispatchEvent(new KeyboardEvent(name, { bubbles: true, ...fields })),
    [type, init],
  );

test.describe('no work is lost', () => {
  test('each way to a new game asks first', async ({ page }) => {
    await start(page);
    await type(page, ONE_LINE);
    const ways = [
      () => button(page, 'New game').click(),
      () => page.keyboard.press('n'),
      () => page.keyboard.press('r'),
      () => page.getByLabel('Kind of game').selectOption('sprint'),
    ];
    for (const ask of ways) {
      await ask();
      await button(page, 'Cancel').click();
      await expect(page.getByRole('dialog', { includeHidden: true })).toHaveCount(0);
      await expect(heading(page, 'Paused')).toBeVisible();
    }
    await expect(page.getByLabel('Kind of game')).toHaveValue('endless');
    await expect(stat(page, 'score')).toHaveText('100');
    await page.keyboard.press('n');
    await button(page, 'Leave it').click();
    await expect(stat(page, 'score')).toHaveText('0');
    await expect(heading(page, 'Unfinished games')).toBeHidden();
  });

  test('a game outlasts a reload, and a link to another sets it aside', async ({ page }) => {
    await start(page);
    await type(page, ONE_LINE);
    await page.reload();
    await expect(heading(page, 'Paused')).toBeVisible();
    await expect(stat(page, 'score')).toHaveText('100');
    await page.goto('tetris.html?seed=4');
    await type(page, '<!');
    await page.reload();
    await page.getByRole('button', { name: /Score 100/ }).click();
    await expect(stat(page, 'score')).toHaveText('100');
    await expect(page.getByRole('button', { name: /Score 0/ })).toBeVisible();
  });

  test('an older tab follows the game, and does not take it back', async ({ page, context }) => {
    await start(page, `${PAGE}&rules=guideline`);
    await type(page, '!');
    await page.keyboard.press('p');
    const before = await stat(page, 'score').textContent();
    const newer = await context.newPage();
    await newer.goto('tetris.html');
    await button(newer, 'Resume').click();
    await type(newer, '!');
    await newer.keyboard.press('p');
    await expect(stat(newer, 'score')).not.toHaveText(before);
    const after = await stat(newer, 'score').textContent();
    await expect(stat(page, 'score')).toHaveText(after);
    await page.reload();
    await expect(stat(page, 'score')).toHaveText(after);
  });

  test('a finished game of a link is dealt afresh, and keeps one row', async ({ page }) => {
    for (const visit of [open, () => page.goto(`${PAGE}&level=1`)]) {
      await visit(page);
      await page.keyboard.press('Enter');
      await type(page, ONE_LINE);
      await topOut(page);
      await expect(page.locator('.best-scores b')).toHaveText(['100']);
    }
    await expect(page.getByText('A new best!')).toBeHidden();
  });
});

test.describe('the page says what is so', () => {
  test('the link and the pickers are those of the replay in sight', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await start(page, 'tetris.html?seed=9&mode=sprint&modern=true');
    await type(page, '!');
    const replay = await download(page, 'Save replay');
    await page.goto(PAGE);
    await drop(page, replay);
    await expect(page.getByLabel('Kind of game')).toHaveValue('sprint');
    await button(page, 'Copy link').click();
    const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    expect(link.search).toBe('?seed=9&rules=guideline&level=1&mode=sprint&modern=true');
  });

  test('the theme and the language follow another tab', async ({ page, context }) => {
    const html = page.locator('html');
    await page.goto(PAGE);
    const other = await context.newPage();
    await other.goto(PAGE);
    await button(other, 'Dark theme').click();
    await other.getByLabel('Language').selectOption('es');
    await expect(html).toHaveAttribute('data-theme', 'dark');
    await expect(heading(page, '¿Empezamos?')).toBeVisible();
  });
});

test.describe('keys', () => {
  test('a letter goes by its place on a Cyrillic layout, and by its name on a Latin one', async ({
    page,
  }) => {
    await start(page);
    await sendKey(page, 'keydown', { key: 'я', code: 'KeyZ' });
    await sendKey(page, 'keydown', { key: 'x', code: 'KeyB' });
    await sendKey(page, 'keydown', { key: 'y', code: 'KeyZ' });
    expect(await movesPlayed(page)).toEqual(['rotateCcw', 'rotateCw']);
  });

  test('a release that is lost under ⌘ jams nothing', async ({ page }) => {
    await start(page);
    await sendKey(page, 'keydown', { key: 'ArrowLeft', code: 'ArrowLeft' });
    await page.keyboard.press('Meta');
    await pass(page, 400);
    await sendKey(page, 'keydown', { key: 'ArrowRight', code: 'ArrowRight' });
    await type(page, '>');
    await pass(page, 400);
    expect(await movesPlayed(page)).toEqual(['left', 'right', 'right']);
  });

  test('an arrow that is held in a pause counts when play goes on', async ({ page }) => {
    await start(page);
    await type(page, 'c');
    await page.keyboard.press('p');
    await page.keyboard.down('ArrowLeft');
    await page.keyboard.press('p');
    await pass(page, 400);
    expect(await movesPlayed(page)).toContain('left');
  });

  test('they come back from a list and from a button of the card', async ({ page }) => {
    await open(page);
    await page.getByLabel('Language').focus();
    await page.getByLabel('Language').selectOption('en');
    await type(page, '<');
    expect(await movesPlayed(page)).toEqual(['left']);
    await page.goto('tetris.html?seed=4');
    await button(page, 'Guideline').click();
    await page.keyboard.press('Enter');
    await expect(heading(page, 'Ready?')).toBeHidden();
  });

  test('P, Space and Esc work a replay, even from its slider', async ({ page }) => {
    const bar = page.getByRole('group', { name: 'Replay' });
    await start(page);
    await pass(page, 600);
    await button(page, 'Watch replay').click();
    await page.keyboard.press('p');
    await expect(button(bar, 'Resume')).toBeVisible();
    await page.getByRole('slider').press('Space');
    await expect(button(bar, 'Pause')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(bar).toBeHidden();
    await expect(heading(page, 'Paused')).toBeVisible();
  });

  test('the game waits for a list, and for the file picker, which is in the page', async ({
    page,
  }) => {
    await start(page);
    await type(page, '<');
    await page.getByLabel('Language').focus();
    await button(page, 'Resume').click();
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Open a replay').click(),
    ]);
    expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
    await expect(heading(page, 'Paused')).toBeVisible();
  });
});

test('a replay and a new game bring the board into sight @phone', async ({ page }) => {
  const field = game(page).locator('.playfield');
  await start(page);
  await pass(page, 200);
  await button(page, 'Watch replay').tap();
  await expect(field).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole('slider')).toBeInViewport();
  await button(page, 'New game').tap();
  await button(page, 'Leave it').tap();
  await expect(field).toBeInViewport({ ratio: 0.99 });
});

test('the first card is whole on a small phone on its side @phone', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await open(page, `${PAGE}&lang=es`);
  const card = page.locator('.overlay-card:visible');
  await expect(card).toBeInViewport({ ratio: 1 });
  expect(await card.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
