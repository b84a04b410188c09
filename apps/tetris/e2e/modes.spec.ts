import {
  button,
  download,
  drop,
  expect,
  expectAccessible,
  expectVerifiable,
  test,
} from '../../../tests/support/browser';
import {
  game,
  heading,
  movesPlayed,
  open,
  PAGE,
  pass,
  savedReplay,
  start,
  stat,
  topOut,
  type,
} from './playing';

const chooseMode = (page, label) => page.getByLabel('Kind of game').selectOption({ label });

/** Lets the game run on at once, with no frames drawn. */
const skip = (page, seconds) =>
  game(page).evaluate(({ controller }, count) => {
    for (let i = 0; i < count; i++) controller.advance(250);
  }, seconds * 4);

test('a sprint ends at 40 lines, and its record is a time', async ({ page }) => {
  await open(page);
  await chooseMode(page, '40 lines');
  await expect(stat(page, 'lines')).toHaveText('0/40');
  // The bot finds the moves, and they are played again as a person's.
  await button(page, 'Watch the bot').click();
  await expect(button(page, 'Take over')).toBeVisible();
  await skip(page, 120);
  const { actions, options, result } = await savedReplay(page);
  await game(page).evaluate(
    (element, replay) => {
      element.restart(replay.options);
      for (const action of replay.actions) element.dispatch(action);
    },
    { actions, options },
  );
  await expect(heading(page, 'Finished!')).toBeVisible();
  const seconds = Math.floor(result.ticks / 60);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}.`;
  await expect(page.locator('.best-scores b')).toContainText([clock]);
  expectVerifiable(await download(page, 'Save replay'));
});

test('two minutes count down, and end the game', async ({ page }) => {
  await start(page, `${PAGE}&mode=ultra`);
  await expect(stat(page, 'time')).toHaveText('2:00.0');
  await type(page, '<<<!');
  await skip(page, 121);
  await expect(heading(page, 'Time’s up')).toBeVisible();
  await expect(stat(page, 'time')).toHaveText('0:00.0');
  await expect(page.locator('.best-scores b')).toHaveCount(1);
});

test('lists and takes Hold and the half turn only under rules that have them', async ({ page }) => {
  const keys = page.locator('.key-panel');
  await open(page);
  await expect(keys).not.toContainText(/Hold|Half turn/);
  await button(page, 'Guideline').click();
  await expect(keys).toContainText('Hold');
  await type(page, 'u');
  await page.getByRole('switch', { name: 'SRS+' }).click();
  await expect(keys).toContainText('Half turn');
  await type(page, 'u');
  expect(await movesPlayed(page)).toEqual(['rotate180']);
});

test('plays a match against the bot, whose replay opens from a game alone @everywhere', async ({
  page,
}) => {
  await page.goto(`${PAGE}&mode=versus`);
  await button(page, 'Stronger bot').click();
  await expect(game(page).locator('[part=strength]')).toHaveText('Strength 5');
  await button(page, 'Play').click();
  const botsStack = () => game(page).evaluate(({ controller }) => controller.view.players[1].board);
  await expect.poll(botsStack).not.toEqual([]);
  await topOut(page);
  await expect(heading(page, 'The bot wins')).toBeVisible();
  await expectAccessible(page);
  const replay = await download(page, 'Save replay');
  expectVerifiable(replay);

  await open(page);
  await type(page, '<');
  await drop(page, replay);
  await expect(heading(page, 'Bot')).toBeVisible();
  await pass(page, 200);
  await button(page, 'Close the replay').click();
  await expect(heading(page, 'Paused')).toBeVisible();
  expect(await movesPlayed(page)).toEqual(['left']);
});
