import { parseLevels } from '@recreo/arkanoid';
import {
  button,
  download,
  drop,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectVerifiable,
  recordSounds,
  test,
  upload,
} from '../../../tests/support/browser';
import { checkPage } from '../../../tests/support/page-checks';
import {
  FLAWED_SET,
  begin,
  openStill,
  paddleOnScreen,
  pass,
  planWin,
  playMoves,
  sample,
  screen,
  stat,
  written,
} from './play';

const NO_TIME = '–:––';
const centred = (text) => ({
  text,
  x: expect.closeTo(0.5, 2),
  y: expect.closeTo(0.5, 2),
  align: 'center',
});
const clock = (ticks) =>
  `${Math.floor(ticks / 3600)}:${(Math.floor((ticks % 3600) / 6) / 10).toFixed(1).padStart(4, '0')}`;
/** Within 2.5 pixels. */
const near = (...values) => values.map((value) => expect.closeTo(value, -0.7));

checkPage({
  url: 'arkanoid.html?seed=1&rules=arcade',
  storageKeys: ['arkanoid:draft', 'arkanoid:best', 'arkanoid:game'],
  async play(page) {
    await button(page, 'START GAME').click();
    await expect(stat(page, 'score')).not.toHaveText('0');
    await page.keyboard.press('p');
  },
});

for (const width of [320, 499, 500]) {
  test(`lays out the two buttons and the two times at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.goto('arkanoid.html?lang=es');
    const canvas = await screen(page).boundingBox();
    const parts = [
      button(page, 'INICIAR PARTIDA'),
      button(page, 'PAUSA'),
      stat(page, 'time'),
      stat(page, 'best'),
    ];
    const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    const [along, across] = width < 500 ? 'xy' : 'yx';
    const end = (box, axis) => box[axis] + (axis === 'x' ? box.width : box.height);

    for (const [i, box] of boxes.entries()) {
      expect(box[across]).toBeGreaterThanOrEqual(end(canvas, across));
      expect(box[across]).toBeLessThan(end(boxes[0], across));
      if (i > 0) expect(box[along]).toBeGreaterThanOrEqual(end(boxes[i - 1], along));
    }
    await expectNoSidewaysScroll(page);
  });
}

test('a win sounds every touch, is written in the centre and sets the best time', async ({
  page,
  context,
}) => {
  const { moves, events, state } = planWin({ seed: '1' });
  const sounds = await recordSounds(page);
  await openStill(page);
  await begin(page);
  await expect(stat(page, 'level')).toHaveText('1/2');
  await playMoves(page, moves);

  expect(await written(page)).toContainEqual(centred('You won!'));
  await expect(stat(page, 'level')).toHaveText('2/2');
  const touches = events.filter(({ type }) => type === 'paddleHit' || type === 'brickHit');
  expect(touches.length).toBeGreaterThan(74);
  expect((await sounds()).filter((name) => name === 'ball-touch')).toHaveLength(touches.length);
  await pass(page, 60);
  await expect(stat(page, 'time')).toHaveText(clock(state.ticks));
  await expect(stat(page, 'best')).toHaveText(clock(state.ticks));
  expectVerifiable(await download(page, 'Save replay'));

  await page.reload();
  await expect(stat(page, 'best')).toHaveText(clock(state.ticks));
  const otherSession = await context.newPage();
  await otherSession.goto('arkanoid.html');
  await expect(stat(otherSession, 'best')).toHaveText(NO_TIME);
});

test('a slower win leaves the best time as it was', async ({ page }) => {
  await page.addInitScript(
    () => (sessionStorage['recreo:arkanoid:best-time'] = '{"version":1,"data":600}'),
  );
  await openStill(page);
  await begin(page);
  await playMoves(page, planWin({ seed: '1' }).moves);
  expect(await written(page)).toContainEqual(centred('You won!'));
  await expect(stat(page, 'best')).toHaveText('0:10.0');
});

test('a ball at the bottom loses, and a new game starts afresh @everywhere', async ({ page }) => {
  await openStill(page, 'seed=1&lang=es');
  await pass(page, 120);
  await expect(stat(page, 'time')).toHaveText('0:00,0');
  await begin(page, 'INICIAR PARTIDA');
  await page.keyboard.down('ArrowLeft');
  await pass(page, 1200);
  expect(await written(page)).toContainEqual(centred('Has perdido'));
  await expect(stat(page, 'best')).toHaveText(NO_TIME);
  await expect(button(page, 'PAUSA')).toBeDisabled();

  await begin(page, 'INICIAR PARTIDA');
  await pass(page, 6);
  await expect(stat(page, 'time')).toHaveText('0:00,1');
  await expect(stat(page, 'score')).toHaveText('0');
});

test('paused time does not count, and a hidden tab pauses', async ({ page }) => {
  await openStill(page);
  await begin(page);
  await pass(page, 30);
  await button(page, 'PAUSE').click();
  expect(await written(page)).toContainEqual(centred('Paused'));
  await pass(page, 600);
  await begin(page, 'PAUSE');
  await pass(page, 30);
  await expect(stat(page, 'time')).toHaveText('0:01.0');

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(button(page, 'PAUSE')).toHaveAttribute('aria-pressed', 'true');
});

test('the arrows and the mouse move the paddle, which stays on the canvas', async ({ page }) => {
  await openStill(page);
  await begin(page);
  await page.keyboard.down('ArrowLeft');
  await pass(page, 30);
  expect(await paddleOnScreen(page)).toEqual(near(0, 72));
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.down('ArrowRight');
  await pass(page, 50);
  expect(await paddleOnScreen(page)).toEqual(near(376, 448));
  await page.keyboard.up('ArrowRight');

  await screen(page).hover();
  await pass(page, 30);
  expect(await paddleOnScreen(page)).toEqual(near(188, 260));
});

test('a finger moves the paddle @phone', async ({ page }) => {
  await openStill(page);
  await begin(page);
  const { width, height } = await screen(page).boundingBox();
  await screen(page).tap({ position: { x: width / 4, y: height * 0.8 } });
  await pass(page, 30);
  expect(await paddleOnScreen(page)).toEqual(near(76, 148));
});

test('the same inputs give the same game at 30, 60 and 144 Hz', async ({ page }) => {
  await openStill(page);
  // Otherwise each visit would resume the last one's game.
  await page.addInitScript(() => localStorage.clear());
  const replays = new Set();
  for (const hertz of [30, 60, 144]) {
    await page.goto('arkanoid.html?seed=1');
    await begin(page);
    await pass(page, 90, 60 / hertz);
    await page.keyboard.down('ArrowRight');
    await pass(page, 30, 60 / hertz);
    await page.keyboard.up('ArrowRight');
    await expect(stat(page, 'time')).toHaveText('0:02.0');
    replays.add(String(await download(page, 'Save replay')));
  }
  expect(replays.size).toBe(1);
});

test('the autopilot wins its demo, which sets no best time', async ({ page }) => {
  await openStill(page);
  await begin(page, 'Watch the autopilot');
  await pass(page, 7200);
  expect(await written(page)).toContainEqual(centred('Demo complete'));
  await expect(stat(page, 'best')).toHaveText(NO_TIME);
});

test('the arcade rules count down to each new ball, and keep the score', async ({ page }) => {
  await openStill(page);
  await button(page, 'Arcade').click();
  await expect(stat(page, 'level')).toHaveText('1/12');
  await begin(page);
  await page.keyboard.down('ArrowLeft');
  while (await page.getByRole('img', { name: '3 lives' }).isVisible()) await pass(page, 48);
  expect(await written(page)).toContainEqual(centred('3'));
  await pass(page, 3600);
  expect(await written(page)).toContainEqual(centred('Game over'));
  await expect(page.locator('.best-scores b')).toHaveText(await stat(page, 'score').textContent());
});

test('a win on a loaded level sets no best time, and its name is only text', async ({ page }) => {
  const file = JSON.stringify({
    levels: [{ name: '<img src=x>', bricks: ['', '.....RRRR.....'] }],
  });
  await openStill(page);
  await upload(page, 'Open a file', file);
  await expect(page.locator('.level-name')).toHaveText('<img src=x>');
  await begin(page);
  await playMoves(page, planWin({ seed: '1', levels: parseLevels(file).levels }).moves);
  expect(await written(page)).toContainEqual(centred('You won!'));
  await expect(stat(page, 'best')).toHaveText(NO_TIME);
});

test('a dropped LBreakout set shows its warnings, and bad files change nothing', async ({
  page,
}) => {
  await page.goto('arkanoid.html');
  await drop(page, FLAWED_SET, 'Cups');
  await expect(page.locator('.level-name')).toHaveText('Café');
  await expect(page.locator('.loaded .warnings')).toContainText(
    'Letters that are no bonus are left out.Level 1',
  );
  await expectAccessible(page);
  await page.getByLabel('Start from').selectOption({ index: 1 });
  await expect(stat(page, 'level')).toHaveText('2/2');

  await drop(page, 'Dear diary', 'diary.txt');
  await expect(page.getByRole('alert').last()).toContainText('Line 1: Expected "Level:"');
  await drop(page, '{"levels":[{"bricks":["##"]}]}');
  await expect(page.getByRole('alert').last()).toContainText('None of the levels');
  await expect(page.locator('.loaded')).toContainText('Cups · 2 levels');
  await button(page, 'Back to the usual levels').click();
  await expect(page.locator('.level-name')).toHaveText('Bunting');
});

test('a replay plays and scrubs, sets no record, and leaves the game waiting', async ({ page }) => {
  const replay = sample('packages/arkanoid/samples/replay-1.json');
  await openStill(page);
  await begin(page);
  await pass(page, 30);
  await drop(page, replay);
  await expect(stat(page, 'level')).toHaveText('1/12');
  await pass(page, 600);
  await expect(stat(page, 'score')).not.toHaveText('0');
  await page.getByRole('slider').press('End');
  await expect(stat(page, 'time')).toHaveText(clock(JSON.parse(replay).result.ticks));
  expect(await written(page)).toContainEqual(centred('You won!'));
  await expect(page.locator('.best-scores b')).toHaveCount(0);

  await button(page, 'Close the replay').click();
  await expect(stat(page, 'time')).toHaveText('0:00.5');
});

test('opens the first format of storage', async ({ page }) => {
  await page.addInitScript(
    (entries) => {
      for (const [key, value] of Object.entries(entries)) {
        (key.endsWith('best-time') ? sessionStorage : localStorage)[key] = JSON.stringify(value);
      }
    },
    JSON.parse(sample('apps/arkanoid/samples/storage-1.json')),
  );
  await page.goto('arkanoid.html?rules=arcade');
  await expect(stat(page, 'best')).toHaveText('2:05.5');
  await expect(page.locator('.best-scores b')).toHaveText('12,340');
  await button(page, 'Level editor').click();
  await expect(page.getByLabel('Name')).toHaveValue('Kept');
});
