// No slip costs a game, the page says what is so, and the keys and the field stay within reach.
import { button, drop, expect, recordSounds, test, upload } from '../../../tests/support/browser';
import { begin, openStill, paddleOnScreen, pass, sample, screen, stat } from './play';

const REPLAY = sample('packages/arkanoid/samples/replay-1.json');
const fileOf = (...levels) => JSON.stringify({ levels });

async function playHalfASecond(page, query) {
  await openStill(page, query);
  await begin(page);
  await pass(page, 30);
}

const expectPaused = (page) =>
  expect(button(page, 'PAUSE')).toHaveAttribute('aria-pressed', 'true');

test('asks before any new game takes the place of one in progress', async ({ page }) => {
  await playHalfASecond(page);
  const slips = [
    () => page.keyboard.press('n'),
    () => button(page, 'Arcade').click(),
    () => button(page, 'START GAME').click(),
    () => button(page, 'Watch the autopilot').click(),
    () => drop(page, fileOf({ bricks: ['R'] })),
  ];
  for (const slip of slips) {
    await slip();
    await button(page.getByRole('dialog'), 'Cancel').click();
    await expectPaused(page);
    await expect(stat(page, 'time')).toHaveText('0:00.5');
  }
  await button(page, 'Watch replay').click();
  await screen(page).press('Enter');
  await button(page, 'Close the replay').click();
  await expect(stat(page, 'time')).toHaveText('0:00.5');

  await page.keyboard.press('n');
  await button(page, 'Leave it').click();
  await expect(stat(page, 'time')).toHaveText('0:00.0');
});

test('a reload brings back the rules, and a game in progress', async ({ page }) => {
  await openStill(page, '');
  await button(page, 'Arcade').click();
  await page.reload();
  await expect(stat(page, 'level')).toHaveText('1/12');
  await begin(page);
  await pass(page, 30);
  await page.reload();
  await expect(stat(page, 'time')).toHaveText('0:00.5');
  await expectPaused(page);
});

test('the rules and the link are those of the replay on the screen', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openStill(page);
  await drop(page, REPLAY);
  await expect(button(page, 'Arcade')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Copy link').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/\?seed=sample&rules=arcade$/);
});

test('levels with capsules open under rules that drop them', async ({ page }) => {
  await openStill(page);
  await drop(page, sample('packages/arkanoid/samples/levels-1.json'));
  await expect(button(page, 'Arcade')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Classic').click();
  await expect(page.getByText('which these rules do not drop')).toBeVisible();
});

test('a level goes by its number in the file, past those with nothing to break', async ({
  page,
}) => {
  await openStill(page);
  await drop(page, fileOf(...['R', '#', 'G', 'B', 'Y', 'W'].map((row) => ({ bricks: [row] }))));
  await page.getByLabel('Start from').selectOption({ index: 4 });
  await expect(stat(page, 'level')).toHaveText('5/6');
});

test('an explosion runs along a row on a field of its own size', async ({ page }) => {
  const sounds = await recordSounds(page);
  await openStill(page);
  await drop(
    page,
    JSON.stringify({ variant: { columns: 18, rows: 8 }, levels: [{ bricks: ['*'.repeat(18)] }] }),
  );
  await expect(page.locator('.loaded')).toBeVisible();
  const { width, height } = await screen(page).boundingBox();
  expect(width / height).toBeCloseTo(576 / 272, 1);
  await begin(page);
  await pass(page, 300);
  await expect(stat(page, 'score')).toHaveText('1,080');
  expect(await sounds()).toContain('blast');
});

test('an arrow held before the start steers, and one whose release is lost does not jam', async ({
  page,
}) => {
  await openStill(page);
  await page.keyboard.down('ArrowLeft');
  await begin(page);
  await pass(page, 10);
  expect((await paddleOnScreen(page))[0]).toBeLessThan(110);

  // macOS sends no release of the arrow while ⌘ is down.
  await page.keyboard.press('Meta');
  await pass(page, 2);
  const [stopped] = await paddleOnScreen(page);
  await pass(page, 10);
  expect((await paddleOnScreen(page))[0]).toBeCloseTo(stopped, 0);
});

test('letters work on a Cyrillic layout, and after the language list', async ({ page }) => {
  await playHalfASecond(page);
  await screen(page).dispatchEvent('keydown', {
    key: 'з',
    code: 'KeyP',
    bubbles: true,
    composed: true,
  });
  await expectPaused(page);
  const languages = page.locator('.language-switch select');
  await languages.focus();
  await languages.selectOption('en');
  await page.keyboard.press('p');
  await expect(button(page, 'PAUSE')).toHaveAttribute('aria-pressed', 'false');
});

test('pauses for a list, the file picker and another window', async ({ page }) => {
  await playHalfASecond(page);
  const distractions = [
    () => page.locator('.language-switch select').focus(),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').click()]),
  ];
  for (const distraction of distractions) {
    await distraction();
    await expectPaused(page);
    await button(page, 'PAUSE').click();
  }
});

// Without a GPU, any of these costs Firefox more than the game's own drawing.
test('no gradient, shadow or rounded clip spans the canvas in play', async ({ page }) => {
  await playHalfASecond(page);
  const styles = await screen(page).evaluate((canvas) =>
    [canvas, canvas.parentElement].map((element) => {
      const { backgroundImage, backgroundSize, boxShadow, overflow, borderRadius } =
        getComputedStyle(element);
      const spans = backgroundImage !== 'none' && !backgroundSize.startsWith('6px');
      return { spans, boxShadow, clips: overflow !== 'visible' && borderRadius !== '0px' };
    }),
  );
  expect(styles).toEqual(Array(2).fill({ spans: false, boxShadow: 'none', clips: false }));
});

for (const [width, height] of [
  [375, 640],
  [750, 340],
  [568, 320],
]) {
  test(`the whole field is in sight at ${width} × ${height} @phone`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openStill(page);
    await upload(page, 'Open a file', fileOf({ bricks: ['R'] }));
    await expect(screen(page)).toBeInViewport({ ratio: 0.99 });
    await begin(page);
    await expect(screen(page)).toBeInViewport({ ratio: 0.99 });
    await upload(page, 'Open a file', REPLAY);
    await expect(page.getByRole('slider')).toBeInViewport();
    await expect(screen(page)).toBeInViewport({ ratio: 0.99 });
  });
}
