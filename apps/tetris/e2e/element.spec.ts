// What every game's element does in someone else's page, shown on Tetris.
import { button, embed, expect, expectAccessible, test } from '../../../tests/support/browser';

const tag = (attributes = '') =>
  `<recreo-tetris options='{"seed":3}' ${attributes}></recreo-tetris>`;

const phase = (element) => element.evaluate(({ controller }) => controller.phase);
const stack = (element) => element.evaluate(({ session }) => session.state.board);
const T_ON_THE_FLOOR = ['....T.....', '...TTT....'];

test('two share a page, and each takes keys only while it has the focus', async ({ page }) => {
  await embed(page, `<h1>Two</h1><input aria-label="Name">${tag()}${tag()}`, 'tetris');
  const [one, other] = await page.locator('recreo-tetris').all();
  await page.keyboard.press('Enter');
  expect([await phase(one), await phase(other)]).toEqual(['ready', 'ready']);

  await page.getByLabel('Name').press('Tab');
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  expect([await stack(one), await stack(other)]).toEqual([T_ON_THE_FLOOR, []]);

  await button(other, 'Play').click();
  expect([await phase(one), await phase(other)]).toEqual(['paused', 'playing']);
  await page.getByLabel('Name').pressSequentially('z p');
  await expect(page.getByLabel('Name')).toHaveValue('z p');
  expect(await phase(other)).toBe('paused');
  expect(
    await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]),
  ).toEqual([0, 0]);
  await expectAccessible(page);
});

test('sends its events and its end, and is silent until asked', async ({ page }) => {
  await embed(page, tag(), 'tetris');
  const heard = await page.locator('recreo-tetris').evaluate((element) => {
    const log = [];
    for (const type of ['recreo-event', 'recreo-end', 'recreo-sound']) {
      document.addEventListener(type, ({ detail }) =>
        log.push(detail.type ?? detail.status ?? `♪${detail}`),
      );
    }
    element.dispatch({ type: 'left' });
    element.sound = true;
    element.dispatch({ type: 'right' });
    element.sound = false;
    for (let i = 0; i < 30; i++) element.dispatch({ type: 'hardDrop' });
    return log;
  });
  expect(heard.slice(0, 5)).toEqual(['shifted', '♪shift', 'shifted', 'hardDropped', 'locked']);
  expect(heard.slice(heard.indexOf('gameOver'))).toEqual(['gameOver', 'lost']);
});

test('takes other keys, labels and colours, and draws a variant', async ({ page }) => {
  await embed(page, '<recreo-tetris></recreo-tetris>', 'tetris');
  const element = page.locator('recreo-tetris');
  await element.evaluate((game) => {
    game.options = { seed: 3, variant: { columns: 4, rows: 8 } };
    game.keys = { hardDrop: ['Z'] };
    game.labels = { play: 'Spielen' };
  });
  await button(page, 'Spielen').click();
  await page.keyboard.press('Space');
  await page.keyboard.press('z');
  expect(await stack(element)).toEqual(['.T..', 'TTT.']);

  await element.evaluate((game) => {
    game.pause();
    document.body.style.setProperty('--recreo-purple', 'rgb(1 2 3)');
  });
  const corner = (canvas) => {
    const cell = canvas.width / 4;
    return [...canvas.getContext('2d').getImageData(cell * 0.22, cell * 8.22, 1, 1).data];
  };
  await expect
    .poll(() => page.locator('.playfield canvas').evaluate(corner))
    .toEqual([1, 2, 3, 255]);
});

test('deals again for other options only, and says what is wrong with bad ones', async ({
  page,
}) => {
  await embed(
    page,
    `${tag()}<recreo-tetris></recreo-tetris><recreo-tetris></recreo-tetris>`,
    'tetris',
  );
  const seeds = await page
    .locator('recreo-tetris')
    .evaluateAll((all) => all.map(({ session }) => session.options.seed));
  expect(new Set(seeds).size).toBe(3);

  const element = page.locator('recreo-tetris').first();
  const give = (text) =>
    element.evaluate((game, value) => game.setAttribute('options', value), text);
  await element.evaluate((game) => game.dispatch({ type: 'hardDrop' }));
  await give('{ "seed": 3 }');
  expect(await stack(element)).toEqual(T_ON_THE_FLOOR);
  await give('{seed:3}');
  await expect(page.getByRole('alert')).toContainText('must be a JSON object');
  await give('{"level":0}');
  await expect(page.getByRole('alert')).toContainText('level must be');
  await give('{"level":5}');
  await expect(element.locator('#stat-level')).toHaveText('5');
});

test('keeps what was set before it was defined, and its game when it is moved', async ({
  page,
}) => {
  const early = `<script>document.querySelector('recreo-tetris').options = { seed: 3, level: 7 }</script>`;
  await embed(page, `<recreo-tetris></recreo-tetris>${early}`, 'tetris');
  const element = page.locator('recreo-tetris');
  await element.evaluate((game) => {
    game.dispatch({ type: 'hardDrop' });
    document.body.append(game);
  });
  await expect(element.locator('#stat-level')).toHaveText('7');
  expect(await stack(element)).toEqual(T_ON_THE_FLOOR);
});

test('plays by itself until a move takes over, unless it is read-only', async ({ page }) => {
  await embed(page, tag('autoplay') + tag('autoplay readonly'), 'tetris');
  const bots = [];
  for (const element of await page.locator('recreo-tetris').all()) {
    await expect.poll(() => stack(element)).not.toEqual([]);
    await element.evaluate((game) => game.focus());
    await page.keyboard.press('ArrowLeft');
    bots.push(await element.evaluate(({ controller }) => controller.bot !== undefined));
  }
  expect(bots).toEqual([false, true]);
});

test('mounts, and leaves nothing behind; draws a view on any canvas', async ({ page }) => {
  await embed(page, '<div></div><canvas width="100" height="200"></canvas>', 'tetris');
  const seen = await page.evaluate(async () => {
    const parent = document.querySelector('div');
    const { controller, set, destroy } = Recreo.tetris.mount(parent, { options: { seed: 1 } });
    set({ options: { seed: 3 } });
    controller.dispatch({ type: 'hardDrop' });
    controller.play();
    await new Promise((resolve) => setTimeout(resolve, 100));
    destroy();
    const { ticks } = controller.view;
    controller.play();
    await new Promise((resolve) => setTimeout(resolve, 100));
    const context = document.querySelector('canvas').getContext('2d');
    Recreo.tetris.draw(context, controller.view, { purple: '#010203' });
    return [
      parent.innerHTML,
      controller.view.ticks - ticks,
      ...context.getImageData(32, 192, 1, 1).data,
    ];
  });
  expect(seen).toEqual(['', 0, 1, 2, 3, 255]);
});
