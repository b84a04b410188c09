import {
  button,
  download,
  drop,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectVerifiable,
  recordSounds,
  seedStorageSample,
  test,
  upload,
} from '../../../tests/support/browser';
import { checkPage } from '../../../tests/support/page-checks';
import {
  game,
  heading,
  movesPlayed,
  ONE_LINE,
  open,
  PAGE,
  pass,
  pixel,
  savedReplay,
  start,
  stat,
  tap,
  topOut,
  type,
} from './playing';

const GUIDELINE = `${PAGE}&rules=guideline`;
const PURPLE = [0xa9, 0x7b, 0xe8, 255];

checkPage({
  url: GUIDELINE,
  storageKeys: ['tetris:preferences', 'tetris:best', 'tetris:game'],
  async play(page) {
    await button(page, 'Play').click();
    await type(page, '<<!h');
    await expect(game(page).locator('#held')).not.toHaveAttribute('aria-label', 'Nothing');
  },
});

test('plays a classic game to its end, and its replay verifies @everywhere', async ({
  page,
  hasTouch,
}) => {
  const play = hasTouch ? tap : type;
  await open(page);
  await expect(button(page, 'Classic')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Play').click();
  await expect(game(page).locator('#next')).toHaveAttribute('aria-label', 'S');
  await pass(page, 1000);
  await play(page, ONE_LINE);
  await expect(game(page).locator('.counts dd:visible')).toHaveText(['100', '1', '1']);
  await topOut(page, play);
  await expect(heading(page, 'Game Over')).toBeVisible();
  await expect(game(page).locator('.final-score')).toHaveText('100 points');
  await expect(page.getByText('A new best!')).toBeVisible();
  await expect(page.locator('.best-scores b')).toHaveText(['100']);
  await expectNoSidewaysScroll(page);
  expectVerifiable(await download(page, 'Save replay'));
  await button(page, 'Play again').click();
  await expect(game(page).locator('.counts dd:visible')).toHaveText(['0', '1', '0']);
});

test('the committed file plays on its own, straight from the clone', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const url = `${new URL('../tetris.html', import.meta.url).href}?seed=3&lang=es`;
  await start(page, url);
  await type(page, ONE_LINE);
  await topOut(page);
  await expect(heading(page, 'Fin del Juego')).toBeVisible();
  await expect(game(page).locator('.final-score')).toHaveText('100 puntos');
  await page.keyboard.press('r');
  await expect(stat(page, 'score')).toHaveText('0');
  expect(requests.filter((request) => !request.startsWith('data:'))).toEqual([url]);
});

test('each key makes its move, and none scrolls the page or presses a button', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 500 });
  await start(page, GUIDELINE);
  await button(page, 'Dark theme').focus();
  const scrolled = () => page.evaluate(() => scrollY);
  const before = await scrolled();
  await type(page, '<>vca!h');
  await page.keyboard.press('p');
  await type(page, 'vv!');
  await expect(heading(page, 'Paused')).toBeVisible();
  await expect(button(page, 'Dark theme')).toHaveAttribute('aria-pressed', 'false');
  expect(await scrolled()).toBe(before);
  const moves = ['left', 'right', 'softDrop', 'rotateCw', 'rotateCcw', 'hardDrop', 'hold'];
  expect(await movesPlayed(page)).toEqual(moves);
});

test('offers the guideline rules and a level, and remembers them', async ({ page }) => {
  await open(page);
  await expect(game(page).locator('#held')).toBeHidden();
  await button(page, 'Guideline').click();
  await button(page, 'Higher level').click();
  await expect(game(page).locator('#next')).toHaveAttribute('aria-label', 'S, L, O, I, J');
  await type(page, 'h');
  await expect(game(page).locator('#held')).toHaveAttribute('aria-label', 'T');
  await page.goto('tetris.html?lang=en');
  await page.keyboard.press('n');
  await button(page, 'Leave it').click();
  await page.reload();
  await expect(button(page, 'Guideline')).toHaveAttribute('aria-pressed', 'true');
  await expect(stat(page, 'level')).toHaveText('2');
});

test('draws the piece and its ghost, and gravity moves it', async ({ page }) => {
  await start(page);
  await pass(page, 100);
  await page.clock.runFor(32);
  expect(await pixel(page, 0, 4)).toEqual(PURPLE);
  expect((await pixel(page, 19, 3))[3]).toBeGreaterThan(0);
  expect((await pixel(page, 19, 2))[3]).toBe(0);
  await pass(page, 800);
  await page.clock.runFor(32);
  expect([(await pixel(page, 0, 4))[3], await pixel(page, 1, 4)]).toEqual([0, PURPLE]);
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`clears a line with a sound and words, when motion is ${reducedMotion}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const sounds = await recordSounds(page);
    await start(page);
    await type(page, ONE_LINE);
    await page.clock.runFor(32);
    const [red, green, blue] = await pixel(page, 19.28, 5);
    expect(Math.min(red, green, blue) > 230).toBe(reducedMotion !== 'reduce');
    await expect(game(page).locator('#speech')).toHaveText('Single. +100. Piece I');
    expect(new Set(await sounds())).toEqual(new Set(['lock', 'shift', 'turn', 'clear']));
  });
}

test('repeats a held key at the pace that the player sets', async ({ page }) => {
  const holdLeft = async () => {
    await page.keyboard.down('ArrowLeft');
    await pass(page, 120);
    await page.keyboard.up('ArrowLeft');
    await pass(page, 400);
  };
  await start(page);
  await holdLeft();
  await type(page, '!');
  await button(page, 'Key repeat').click();
  await page.getByLabel('Delay').fill('2');
  await button(page, 'Apply').click();
  await expect(page.getByRole('dialog', { includeHidden: true })).toHaveCount(0);
  await button(page, 'Resume').click();
  await holdLeft();
  expect(await movesPlayed(page)).toEqual(['left', 'hardDrop', 'left', 'left', 'left']);
});

test('stands still while paused, hidden or out of focus', async ({ page }) => {
  const hide = () => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  };
  const stops = [
    () => page.keyboard.press('p'),
    () => page.evaluate(hide),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  ];
  await start(page);
  for (const stop of stops) {
    await pass(page, 200);
    await stop();
    await expect(heading(page, 'Paused')).toBeVisible();
    await pass(page, 2000);
    await page.keyboard.press('p');
  }
  // Three fifths of a second, give or take a frame each time.
  expect(Math.abs((await savedReplay(page)).result.ticks - 36)).toBeLessThanOrEqual(3);
});

test('watches a saved replay, scrubs it, and goes back to the game', async ({ page }) => {
  await start(page);
  await pass(page, 400);
  await type(page, ONE_LINE);
  const replay = await download(page, 'Save replay');
  await button(page, 'New game').click();
  await button(page, 'Leave it').click();
  await upload(page, 'Open a replay', replay);
  await expect(page.getByRole('slider')).toBeVisible();
  await pass(page, 1000);
  await expect(stat(page, 'score')).toHaveText('100');
  await page.getByRole('slider').fill('0');
  await expect(stat(page, 'score')).toHaveText('0');
  await expect(game(page).locator('#next')).toHaveAttribute('aria-label', 'S');
  await button(page, 'Close the replay').click();
  await expect(heading(page, 'Ready?')).toBeVisible();

  await drop(page, String(replay).replace(/"score": ?100/, '"score":900'));
  await expect(page.getByRole('alert')).toContainText('claims');
});

test('the bot clears lines until a move takes over, and its game sets no record', async ({
  page,
}) => {
  await open(page, GUIDELINE);
  await button(page, 'Watch the bot').click();
  while ((await stat(page, 'lines').textContent()) === '0') await pass(page, 1000);
  await type(page, '!');
  await expect(button(page, 'Watch the bot')).toBeVisible();
  await topOut(page);
  await expect(page.getByText('Played with help')).toBeVisible();
  await expect(page.locator('.best-scores b')).toHaveCount(0);
  expectVerifiable(await download(page, 'Save replay'));
});

test('is accessible before a game and after it @phone', async ({ page }) => {
  await page.goto(PAGE);
  await expectAccessible(page);
  await button(page, 'Play').tap();
  await topOut(page);
  await expectAccessible(page);
});

test('shows the whole field and the touch pad at once, upright or on its side @phone', async ({
  page,
}) => {
  await open(page, GUIDELINE);
  for (const [width, height] of [
    [320, 600],
    [800, 360],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await page.keyboard.press('p');
    for (const part of ['.playfield', '.pad', '.counts']) {
      await expect(game(page).locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    await tap(page, 'v');
    await button(game(page).locator('.pad'), 'Pause').tap();
  }
  await expect(stat(page, 'score')).toHaveText('3');
});

test('a link that makes no sense gets a message and a new game', async ({ page }) => {
  await page.goto(`${PAGE}&level=many`);
  await expect(page.getByRole('alert')).toContainText('level must be');
  await expect(stat(page, 'level')).toHaveText('1');
});

test('opens the stored data of version 1', async ({ page }) => {
  await seedStorageSample(page, new URL('../samples/storage-1.json', import.meta.url));
  await page.goto('tetris.html');
  await expect(stat(page, 'level')).toHaveText('4');
  await expect(page.locator('.best-scores b')).toHaveText(['12,450', '310']);
  await button(page, 'Classic').click();
  await expect(page.locator('.best-scores b')).toHaveText(['900']);
});

test('opens the stored data of version 2', async ({ page }) => {
  await seedStorageSample(page, new URL('../samples/storage-2.json', import.meta.url));
  await open(page, 'tetris.html');
  await expect(stat(page, 'score')).toHaveText('1');
  // An interval of 0 goes straight to the wall.
  await button(page, 'Resume').click();
  await page.keyboard.down('ArrowLeft');
  await pass(page, 160);
  expect(await movesPlayed(page)).toEqual(['softDrop', 'left', 'left', 'left']);
  await page.goto('tetris.html?mode=sprint&modern=true');
  await expect(page.locator('.best-scores b')).toHaveText(['1:01.25']);
});
