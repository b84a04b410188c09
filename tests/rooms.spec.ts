// The elements with a game that a server holds, and the match element's seats.
import { engine as arkanoid } from '../packages/arkanoid/dist/index.js';
import { engine as minesweeper } from '../packages/minesweeper/dist/index.js';
import { listen } from '../packages/net/dist/server.js';
import { engine as samegame } from '../packages/samegame/dist/index.js';
import { engine as tetris } from '../packages/tetris/dist/index.js';
import { engine as versus } from '../packages/tetris/dist/versus.js';
import { button, expect, expectAccessible, gridOf, test } from './support/browser';
import { ELEMENTS } from './support/elements.js';

let server;

test.beforeEach(async () => {
  server = await listen({
    games: [arkanoid, minesweeper, samegame, tetris, versus],
    origins: ['null'],
  });
});

test.afterEach(async ({ page }) => {
  // Or it would go on knocking, which is an error on its console.
  await page.close();
  await server.close();
});

async function embed(page, game, ...attributes) {
  const tags = attributes.map((each) => `<recreo-${game} ${each}></recreo-${game}>`).join('');
  await page.setContent(
    `<!doctype html><html lang="en"><title>A page</title><main><h1>A game</h1>${tags}</main>`,
  );
  await page.addScriptTag({ path: ELEMENTS.find(({ tag }) => tag === `recreo-${game}`).script });
  return page.locator(`recreo-${game}`);
}

const viewOf = (element) => element.evaluate(({ controller }) => controller.view);
const inPhase = (element, phase) =>
  expect
    .poll(() => element.evaluate(({ controller }) => controller.remote && controller.phase))
    .toBe(phase);

test('SameGame plays a room to its end, with no undo, and then has its own game again', async ({
  page,
}) => {
  const room = await server.createRoom({ game: 'samegame', options: { board: ['AAABB'] } });
  const game = await embed(
    page,
    'samegame',
    `room="${room.seats[0]}" options='{"board":["CCDD"]}'`,
  );
  await inPhase(game, 'playing');
  await expect(button(page, 'Undo')).toBeHidden();
  await page.evaluate(
    "ends = []; addEventListener('recreo-end', ({ detail }) => ends.push(detail))",
  );
  const { sheet, at } = await gridOf(page, 5);
  await sheet.click(at(0, 0));
  await sheet.click(at(0, 0));
  await inPhase(game, 'over');
  expect(await page.evaluate('ends')).toEqual([{ status: 'won', result: { score: 1001 } }]);

  await game.evaluate((element) => element.removeAttribute('room'));
  expect((await viewOf(game)).board).toEqual(['CCDD']);
  await expect(button(page, 'Undo')).toBeVisible();
});

test("Minesweeper shows the server's clock, to a watcher too", async ({ page }) => {
  const options = { layout: ['.*.', '***'], variant: { clock: true } };
  const room = await server.createRoom({ game: 'minesweeper', options });
  const games = await embed(page, 'minesweeper', `room="${room.seats[0]}"`, `room="${room.watch}"`);
  await inPhase(games.first(), 'playing');
  await inPhase(games.last(), 'playing');
  const reveal = (game, column) =>
    game.evaluate(
      (element, column) => element.dispatch({ type: 'reveal', row: 0, column }),
      column,
    );
  await reveal(games.first(), 0);
  await expect(games.last().locator('#stat-time')).not.toHaveText('0:00');
  await expect(button(games.last(), 'Hint')).toBeHidden();
  await reveal(games.last(), 1);
  await reveal(games.first(), 2);
  await expect.poll(async () => (await viewOf(games.last())).status).toBe('won');
});

for (const [name, move] of Object.entries({ tetris: 'left', arkanoid: 'move' })) {
  test(`${name} waits for its player, and then runs with no pause`, async ({ page }) => {
    const room = await server.createRoom({ game: name });
    const game = await embed(page, name, `room="${room.seats[0]}"`);
    await inPhase(game, 'ready');
    await game.evaluate((element) => element.focus());
    await page.keyboard.press('Enter');
    await inPhase(game, 'playing');
    await page.keyboard.press('p');
    await page.keyboard.press('ArrowLeft', { delay: 100 });
    await expect
      .poll(async () => (await server.replay(room.id)).actions.map(({ type }) => type))
      .toContain(move);
    // Moved in its page, it connects again.
    await game.evaluate((element) => document.body.append(element));
    await expect.poll(async () => (await viewOf(game)).ticks).toBeGreaterThan(60);
  });
}

test('a resignation is told to its player as their own', async ({ page }) => {
  const room = await server.createRoom({ game: 'tetris' });
  const games = await embed(page, 'tetris', `room="${room.seats[0]}"`, `room="${room.watch}"`);
  await inPhase(games.first(), 'ready');
  await games.first().evaluate(({ controller }) => controller.remote.resign());
  await expect(games.locator('[part=room-notice]')).toHaveText([
    'You resigned',
    'Player 1 resigned',
  ]);
});

test("an element refuses another game's room", async ({ page }) => {
  const room = await server.createRoom({ game: 'tetris' });
  const game = await embed(page, 'samegame', `room="${room.watch}"`);
  await expect(game.getByRole('status')).toHaveText('This page cannot play that room’s game');
  await expect(game.getByRole('application')).toBeHidden();
});

test('a bot takes a seat in a room', async ({ page }) => {
  const room = await server.createRoom({ game: 'tetris-versus' });
  const seats = room.seats.map((url) => `room="${url}" players='["person","bot"]' strength="8"`);
  const games = await embed(page, 'tetris-versus', ...seats);
  await inPhase(games.first(), 'ready');
  await inPhase(games.last(), 'ready');
  await button(games.first(), 'Play').click();
  await button(games.last(), 'Play').click();
  await expect.poll(async () => (await viewOf(games.first())).players[1].lines).toBeGreaterThan(0);
});

test('two people share a keyboard', async ({ page }) => {
  const game = await embed(
    page,
    'tetris-versus',
    `players='["person","person"]' options='{"seed":1}'`,
  );
  await expectAccessible(page);
  await page.evaluate(
    "heard = []; addEventListener('recreo-event', ({ detail }) => heard.push(detail))",
  );
  await button(game, 'Play').click();
  for (const key of ['a', 'ArrowRight', 'w', ...Array(20).fill('ArrowUp')])
    await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Player 1 wins' })).toBeVisible();
  expect((await page.evaluate('heard')).slice(0, 3)).toMatchObject([
    { type: 'shifted', columns: -1, player: 0 },
    { type: 'shifted', columns: 1, player: 1 },
    { type: 'hardDropped', player: 0 },
  ]);
});
