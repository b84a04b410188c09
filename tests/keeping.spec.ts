// No reload, link, Back or second tab costs a game or a drawing, in tabs that are really hidden.
import { readFileSync } from 'node:fs';
import {
  button,
  download,
  drop,
  expect,
  gridOf,
  seedStorageSample,
  test as plain,
} from './support/browser';
import { returnTo, test } from './support/real-tabs';

const stat = (tab, name) => tab.locator(`#stat-${name}:visible`);
const unfinished = (tab) => tab.locator('.unfinished:visible button');

/** By script, since Playwright's locators lose a page that comes back from the cache. */
const movesIn = (tab) =>
  tab.evaluate(() => document.querySelector('recreo-samegame').session.move).catch(() => 'loading');

async function press(tab, key, times = 1) {
  for (let i = 0; i < times; i++) await tab.keyboard.press(key);
}

async function playOut(tab) {
  while (await button(tab, 'Remove largest').isEnabled()) await press(tab, 'l');
}

async function reveal(tab, columns, row, column) {
  const { sheet, at } = await gridOf(tab, columns);
  await sheet.click(at(row, column));
}

test.describe('SameGame', () => {
  test('has the moves made by way of the cover page, after Back', async ({ openTab }) => {
    const tab = await openTab('samegame.html?seed=1&difficulty=hard');
    await press(tab, 'l', 2);
    await tab.evaluate(() => (window.wasHere = true));
    await tab.getByRole('link', { name: 'Recreo' }).click();
    await tab.getByRole('link', { name: 'SameGame' }).click();
    await expect.poll(() => movesIn(tab)).toBe(2);
    await press(tab, 'l', 6);
    await tab.evaluate(() => history.go(-2));
    await expect.poll(() => tab.evaluate(() => window.wasHere).catch(() => false)).toBe(true);
    await press(tab, 'l');
    expect(await movesIn(tab)).toBe(9);
  });

  test('keeps the game played from a file that is opened again', async ({ openTab }) => {
    const tab = await openTab('samegame.html');
    await drop(tab, 'AAAABBCC');
    await expect(stat(tab, 'tiles')).toHaveText('8');
    await press(tab, 'l');
    await tab.goto('samegame.html?seed=5');
    await drop(tab, 'AAAABBCC');
    await expect(stat(tab, 'tiles')).toHaveText('8');
    await unfinished(tab).filter({ hasText: '1 × 8' }).click();
    await expect(stat(tab, 'score')).toHaveText('4');
  });

  test('reloads its own game, though a second tab has left it', async ({ openTab }) => {
    const first = await openTab('samegame.html');
    await press(first, 'l');
    const tiles = await stat(first, 'tiles').innerText();
    const second = await openTab('samegame.html');
    await button(second, 'Hard').click();
    await button(second, 'Leave it').click();
    await expect(stat(second, 'tiles')).toHaveText('300');
    await press(second, 'l');
    await returnTo(first);
    await first.reload();
    await expect(stat(first, 'tiles')).toHaveText(tiles);
    await expect(unfinished(first)).toHaveText([/^Hard/]);
  });

  test('sets no record on a deal whose best game was watched', async ({ openTab }) => {
    const link = 'samegame.html?seed=3&rows=3&columns=4&colors=2';
    const tab = await openTab(link);
    await button(tab, 'Show me the best you can find').click();
    await expect(button(tab, 'Close the replay')).toBeVisible();
    await tab.reload();
    for (const each of [
      () => tab,
      () => openTab(link),
      () => openTab(`${link}&variant=jawbreaker`),
    ]) {
      const page = await each();
      await playOut(page);
      await expect(page.getByText('Played with help')).toBeVisible();
    }
  });

  test('reloads a linked game that is finished, and deals it again by its link', async ({
    openTab,
  }) => {
    const link = 'samegame.html?seed=7&difficulty=easy';
    const tab = await openTab(link);
    await playOut(tab);
    await tab.reload();
    await expect(button(tab, 'Play again')).toBeVisible();
    await expect(stat(await openTab(link), 'tiles')).toHaveText('30');
  });

  test('says when its list drops a game', async ({ openTab }) => {
    const tab = await openTab('samegame.html?seed=0');
    for (let seed = 1; seed <= 11; seed++) {
      await expect(tab.locator('.toast')).toHaveCount(0);
      await press(tab, 'l');
      await tab.goto(`samegame.html?seed=${seed}`);
    }
    await expect(tab.locator('.toast')).toContainText('was dropped');
    await expect(unfinished(tab).locator('canvas')).toHaveCount(10);
  });
});

test.describe('Minesweeper', () => {
  const ticksIn = (tab) =>
    tab.locator('recreo-minesweeper').evaluate(({ controller }) => controller.view.ticks);

  test('counts the time in a second tab once', async ({ openTab }) => {
    const first = await openTab('minesweeper.html?seed=1&difficulty=medium');
    const began = Date.now();
    await reveal(first, 16, 3, 4);
    const second = await openTab('minesweeper.html');
    await expect.poll(() => ticksIn(second)).toBeGreaterThan(4 * 60);
    const { sheet, at } = await gridOf(second, 16);
    await sheet.click({ ...at(15, 15), button: 'right' });
    const seen = await ticksIn(second);
    await returnTo(first);
    await expect(stat(first, 'mines')).toHaveText('39');
    await expect.poll(() => ticksIn(first)).toBeGreaterThan(seen);
    // However slow the machine, the game cannot have lasted longer than the test.
    expect((await ticksIn(first)) / 60).toBeLessThan((Date.now() - began) / 1000 + 0.1);
  });

  test('tells one seed on two sizes apart, and knows one size by any name', async ({ openTab }) => {
    const tab = await openTab('minesweeper.html?seed=7&difficulty=hard');
    const finish = (mark) =>
      tab.locator('recreo-minesweeper').evaluate((game, wanted) => {
        game.dispatch({ type: 'reveal', row: 0, column: 0 });
        game.session.state.layout.forEach((cells, row) =>
          [...cells].forEach(
            (cell, column) => cell === wanted && game.dispatch({ type: 'reveal', row, column }),
          ),
        );
      }, mark);
    await finish('*');
    await tab.goto('minesweeper.html?seed=7&difficulty=easy');
    await finish('.');
    await expect(tab.getByText('A new best!')).toBeVisible();
    for (const same of ['rows=16&columns=30&mines=99', 'difficulty=easy&noGuess=true']) {
      await tab.goto(`minesweeper.html?seed=7&${same}`);
      await finish('.');
      await expect(tab.getByText('played before')).toBeVisible();
    }
  });

  test('lists a game by its time, since it shows no score', async ({ openTab }) => {
    const tab = await openTab('minesweeper.html?seed=1&difficulty=medium');
    await reveal(tab, 16, 3, 4);
    await tab.goto('minesweeper.html?seed=2');
    await expect(unfinished(tab)).toHaveText([/^MediumTime 0:00/]);
  });
});

test('Tetris reloads a sprint and a rematch, and lists the one beside the other', async ({
  openTab,
}) => {
  const tab = await openTab('tetris.html?mode=sprint');
  const game = tab.locator(':is(recreo-tetris, recreo-tetris-versus):visible').first();
  const board = () =>
    game.evaluate(({ controller: { view } }) => (view.players?.[0] ?? view).board);
  async function expectTwoPiecesKept() {
    await press(tab, 'Space', 2);
    const played = await board();
    expect(played.join('').replaceAll('.', '')).toHaveLength(8);
    await tab.reload();
    expect(await board()).toEqual(played);
  }
  await press(tab, 'Enter');
  await expectTwoPiecesKept();
  await tab.goto('tetris.html?mode=versus&seed=1');
  await press(tab, 'Enter');
  while ((await game.evaluate(({ controller }) => controller.phase)) !== 'over')
    await press(tab, 'Space');
  await press(tab, 'Enter');
  await expectTwoPiecesKept();
  await unfinished(tab).filter({ hasText: '40 lines' }).click();
  await expect(unfinished(tab)).toHaveText([/^Against the bot/]);
});

test('Tetris leaves a match for a link of another strength, and its replay for a listed game', async ({
  openTab,
}) => {
  const tab = await openTab('tetris.html?mode=sprint');
  await press(tab, 'Enter');
  await press(tab, 'Space');
  await tab.goto('tetris.html?mode=versus&seed=1&strength=2');
  await press(tab, 'Enter');
  await press(tab, 'Space');
  const replay = await download(tab, 'Save replay');
  await tab.goto('tetris.html?mode=versus&seed=1&strength=9');
  await expect(tab.locator('[part=strength]')).toHaveText('Strength 9');
  await drop(tab, replay);
  await expect(button(tab, 'Close the replay')).toBeVisible();
  await unfinished(tab).filter({ hasText: '40 lines' }).click();
  await expect(tab.locator('recreo-tetris')).toBeVisible();
});

test.describe('Life', () => {
  async function draw(tab, offset) {
    const marked = Number(await stat(tab, 'marked').innerText());
    await tab.getByRole('application').click({ position: { x: 200 + 40 * offset, y: 100 } });
    await expect(stat(tab, 'marked')).toHaveText(String(marked + 1));
  }

  async function save(tab, name) {
    if (name) await tab.getByLabel('Name').fill(name);
    await button(tab, 'Save and play').click();
  }

  test('asks before a drawing made after Clear all replaces the saved one', async ({ openTab }) => {
    const tab = await openTab('life.html?view=seed');
    await draw(tab, 0);
    await save(tab, 'First');
    await button(tab, 'Edit').click();
    await button(tab, 'Clear all').click();
    await draw(tab, 1);
    await save(tab);
    await expect(tab.getByRole('dialog')).toContainText('Replace “First”?');
  });

  test('keeps the drawing of one tab when a second clears it, and undoes that there', async ({
    openTab,
  }) => {
    const first = await openTab('life.html?view=seed');
    for (const offset of [0, 1]) await draw(first, offset);
    const second = await openTab('life.html?view=seed');
    await button(second, 'Clear all').click();
    await draw(second, 2);
    await returnTo(first);
    await expect(unfinished(first)).toHaveCount(1);
    await first.reload();
    await expect(stat(first, 'marked')).toHaveText('2');
    await returnTo(second);
    await press(second, 'Control+z', 2);
    await second.reload();
    await expect(stat(second, 'marked')).toHaveText('2');
  });

  test('keeps a drawing through a crash, a file and a classic', async ({ openTab }) => {
    const first = await openTab('life.html?view=seed');
    await draw(first, 0);
    // No page is told that it is about to crash.
    await first.evaluate(() => (Storage.prototype.setItem = () => {}));
    await first.close();
    const tab = await openTab('life.html?view=seed');
    await expect(stat(tab, 'marked')).toHaveText('1');
    for (const [replace, cells] of [
      [() => drop(tab, '3o!'), '3'],
      [() => button(tab, 'Glider').click(), '5'],
    ]) {
      await replace();
      await expect(stat(tab, 'marked')).toHaveText(cells);
      await tab.reload();
      await unfinished(tab).click();
      await expect(stat(tab, 'marked')).toHaveText('1');
    }
    await expect(unfinished(tab)).toHaveCount(0);
  });

  test('asks before one tab saves over the edit of another, even after a reload', async ({
    openTab,
  }) => {
    const first = await openTab('life.html?view=seed');
    await draw(first, 0);
    await save(first, 'Shared');
    await button(first, 'Edit').click();
    await draw(first, 1);
    const second = await openTab('life.html?view=saved');
    await button(second, 'Edit').click();
    await draw(second, 2);
    await save(second);
    await expect(stat(second, 'live')).toHaveText('2');
    await returnTo(first);
    await first.reload();
    await save(first);
    await expect(first.getByRole('dialog')).toContainText('saved in another tab');
  });
});

plain.describe('what was stored opens', () => {
  const sample = (path) => new URL(`../apps/${path}.json`, import.meta.url);

  plain('a game with its stopwatch and its help', async ({ page }) => {
    await seedStorageSample(page, sample('minesweeper/samples/games-1'));
    await page.goto('minesweeper.html');
    await expect(stat(page, 'time')).toHaveText(/^3:/);
    await reveal(page, 4, 0, 3);
    await expect(page.getByText('Played with help')).toBeVisible();
  });

  plain("a match with its bot's strength", async ({ page }) => {
    await seedStorageSample(page, sample('tetris/samples/games-1'));
    await page.goto('tetris.html');
    await expect(page.locator('.opponent:visible')).toContainText('Strength 9');
  });

  plain('a game with the name of its level file', async ({ page }) => {
    await seedStorageSample(page, sample('arkanoid/samples/games-1'));
    await page.goto('arkanoid.html');
    await expect(page.locator('.loaded')).toContainText('corner.json');
  });

  plain('a deal that was played with help', async ({ page }) => {
    await seedStorageSample(page, sample('samegame/samples/finished-1'));
    await page.goto('samegame.html?seed=7&rows=5&columns=5');
    await playOut(page);
    await expect(page.getByText('Played with help')).toBeVisible();
  });

  plain('a game that 0.2.0 set aside, once however often it is moved', async ({ page }) => {
    await seedStorageSample(page, sample('samegame/samples/other-games-1'));
    for (const seed of [1, 2]) await page.goto(`samegame.html?seed=${seed}`);
    await unfinished(page).click();
    await expect(stat(page, 'score')).toHaveText('4');
    await playOut(page);
    await expect(page.getByText('Played with help')).toBeVisible();
  });

  plain('a game of 0.2.0 that there is no room to move', async ({ page }) => {
    await seedStorageSample(page, sample('samegame/samples/other-games-1'));
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.goto('samegame.html');
    await expect(stat(page, 'score')).toHaveText('4');
  });

  plain("a tab's own drawing, which is in no list", async ({ page }) => {
    await page.addInitScript(
      (areas) => {
        for (const [area, entries] of Object.entries(areas))
          for (const [key, value] of Object.entries(entries))
            window[area][key] = JSON.stringify(value);
      },
      JSON.parse(readFileSync(sample('life/samples/tab-drawing-1'))),
    );
    await page.goto('life.html?view=seed');
    await expect(stat(page, 'marked')).toHaveText('4');
    await expect(page.getByLabel('Name')).toHaveValue('Block');
  });

  plain('a drawing', async ({ page }) => {
    await seedStorageSample(page, sample('life/samples/drawings-1'));
    await page.goto('life.html?view=seed');
    await expect(stat(page, 'marked')).toHaveText('3');
    await expect(page.getByLabel('Name')).toHaveValue('Half done');
  });
});
