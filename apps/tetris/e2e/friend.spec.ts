import { join } from 'node:path';
import { siteFolder } from '../../../scripts/site.js';
import { root } from '../../../scripts/workspace.js';
import {
  button,
  download,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectVerifiable,
  test as base,
} from '../../../tests/support/browser';
import { serveWithNginx } from '../../../tests/support/nginx.js';
import { startServer } from '../../../tests/support/processes.js';

const test = base.extend({
  /** The command as `npm start` runs it, or behind nginx. */
  arcade: async ({ host }, use, testInfo) => {
    const command = [
      join(root, 'apps/cli/dist/main.js'),
      'serve',
      '--site',
      siteFolder,
      '--data',
      testInfo.outputPath('rooms'),
    ];
    const start = (port) =>
      startServer(process.execPath, [...command, '--port', port], {
        ready: /(?<=Rooms: \S+:)\d+(?=\/)/,
      });
    let server = await start(0);
    const port = server.found;
    const nginx = host === 'nginx' && (await serveWithNginx(port));
    async function crash() {
      await server.kill();
      server = await start(port);
    }
    await use({ url: `${nginx ? nginx.url : `http://127.0.0.1:${port}/`}tetris.html`, crash });
    await Promise.all([server.kill(), nginx && nginx.close()]);
  },
  /** Opens a link in a browser of someone else's. */
  visit: async ({ browser }, use) => {
    const pages = [];
    const faults = [];
    await use(async (url, options) => {
      const page = await browser.newPage(options);
      pages.push(page.on('pageerror', (error) => faults.push(error.stack)));
      await page.goto(url);
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(faults).toEqual([]);
  },
});

const match = (page) => page.locator('.online');
const notice = (page) => match(page).getByRole('status');
const inPhase = (page, phase) =>
  expect(match(page).locator(`[data-phase=${phase}]`)).toBeAttached();
const viewOf = (page) => match(page).evaluate(({ controller }) => controller.view);
const haveStacks = async (page) =>
  (await viewOf(page)).players.map(({ board }) => board.length > 0);

async function startMatch({ arcade, visit }, guestOptions) {
  const host = await visit(arcade.url);
  await button(host, 'Play a friend').click();
  await expect(notice(host)).toHaveText('Waiting for Player 2…');
  const guest = await visit(await host.getByLabel('Send this link').inputValue(), guestOptions);
  await host.getByLabel('Your name').fill('<i>Ada</i>');
  await button(host, 'Play').click();
  await button(guest, 'Play').click();
  await expect(notice(guest)).toHaveText(/^[123]$/);
  await inPhase(host, 'playing');
  await inPhase(guest, 'playing');
  return { host, guest };
}

test('two friends play a match and a rematch, while a third watches @served', async ({
  arcade,
  visit,
}) => {
  const { host, guest } = await startMatch({ arcade, visit });
  await guest.keyboard.press('Space');
  await expect.poll(() => haveStacks(host)).toEqual([false, true]);
  // What the guest's address bar holds gives no seat away.
  const watcher = await visit(guest.url());
  await expect(watcher.getByRole('heading', { name: '<i>Ada</i>' })).toBeVisible();
  expect((await haveStacks(watcher))[1]).toBe(true);

  for (let i = 0; i < 25; i++) await guest.keyboard.press('Space');
  await expect(host.getByRole('heading', { name: 'You win!' })).toBeVisible();
  for (const page of [guest, watcher])
    await expect(page.getByRole('heading', { name: '<i>Ada</i> wins' })).toBeVisible();
  await expectAccessible(host);
  await expectAccessible(watcher);
  expectVerifiable(await download(watcher, 'Save replay'));

  await button(host, 'Play again').click();
  await expect(notice(guest)).toHaveText('<i>Ada</i> wants to play again');
  await button(host, 'Watch replay').click();
  await inPhase(host, 'replay');
  await button(guest, 'Play again').click();
  await expect.poll(() => haveStacks(watcher)).toEqual([false, false]);
  await inPhase(host, 'playing');

  await button(host, 'Leave').click();
  await button(host.getByRole('dialog'), 'Resign').click();
  await expect(guest.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(notice(guest)).toHaveText('<i>Ada</i> resigned');
  await expect(button(host, 'Play a friend')).toBeVisible();
});

test('a match goes on after a reload and a crash of the server, on a phone too', async ({
  arcade,
  visit,
}) => {
  const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
  const { host, guest } = await startMatch({ arcade, visit }, phone);
  await host.keyboard.press('Space');
  const { ticks } = await viewOf(host);
  await host.reload();
  await inPhase(host, 'playing');
  await expect.poll(async () => (await viewOf(guest)).ticks).toBeGreaterThan(ticks + 120);
  await arcade.crash();
  await expect(notice(guest)).toHaveText(/^[123]$/);
  await inPhase(guest, 'playing');
  await button(match(guest), 'Hard drop').tap();
  await expect.poll(() => haveStacks(host)).toEqual([true, true]);
  await expectNoSidewaysScroll(guest);
});

test('the address bar costs nobody their seat', async ({ arcade, visit }) => {
  const seatOf = (page) => match(page).evaluate(({ controller }) => controller.remote?.seat);
  const host = await visit(arcade.url);
  await button(host, 'Play a friend').click();
  await expect(notice(host)).toHaveText('Waiting for Player 2…');
  await host.goto(host.url());
  const guest = await visit(host.url());
  await inPhase(host, 'ready');
  await guest.goto(guest.url());
  await expect(host).not.toHaveURL(/play=/);
  const secondTab = await visit(host.url());
  await expect.poll(() => Promise.all([host, guest, secondTab].map(seatOf))).toEqual([0, 1, null]);
});

test('a link to a room that is gone says so, and leads back to the game', async ({
  arcade,
  visit,
}) => {
  const page = await visit(`${arcade.url}?lang=es#watch=${'0'.repeat(32)}`);
  await expect(notice(page)).toHaveText('La sala ha caducado o el enlace es incorrecto');
  await button(page, 'Salir').click();
  await expect(button(page, 'Jugar')).toBeVisible();
});

test('with no server there is no friend to play @everywhere', async ({ page }) => {
  await page.goto(`tetris.html#watch=${'0'.repeat(32)}`);
  await expect(button(page, 'Play')).toBeVisible();
  await expect(button(page, 'Play a friend')).toBeHidden();
});
