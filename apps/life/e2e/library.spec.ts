import { readFileSync } from 'node:fs';
import {
  button,
  download,
  drop,
  expect,
  seedStorage,
  seedStorageSample,
  test,
} from '../../../tests/support/browser';
import {
  answer,
  card,
  cards,
  GLIDER,
  playPast,
  saveAs,
  savePattern,
  stat,
  tab,
} from './life.fixture';

const LIST = 'life.html?view=saved';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** A chequered square, whose 5,000 cells take twice as many bytes. */
const LARGE = `x = 100, y = 100\n${`${'ob'.repeat(50)}$${'bo'.repeat(50)}$`.repeat(50)}!`;

const sample = (name) => new URL(`../samples/${name}`, import.meta.url);
const names = (page) => cards(page).getByRole('heading');

/** Leaves the cookies as all that there is, and opens the list. */
async function clearStorage(page) {
  await page.evaluate(() => localStorage.clear());
  await page.goto(LIST);
}

async function rename(page, from, to) {
  await button(card(page, from), 'Rename').click();
  await page.getByRole('dialog').getByLabel('Name').fill(to);
  await answer(page, 'Save');
}

test('keeps a seed in a lasting cookie of its folder, and opens it from that alone', async ({
  page,
  context,
  baseURL,
}) => {
  await page.goto(LIST);
  await savePattern(page, 'Glider');
  await playPast(page, 0);
  const [cookie, ...others] = await context.cookies();
  expect(others).toEqual([]);
  expect(`${cookie.path}/`).toBe(new URL(baseURL).pathname);
  expect(cookie.expires).toBeGreaterThan(Date.now() / 1000 + YEAR_SECONDS);

  await clearStorage(page);
  await button(card(page, 'Glider'), 'Play').click();
  await expect(page.locator('.figures dd')).toHaveText(['0', '5', '43', '10/s']);
  await expect(stat(page, 'runs')).toHaveText('Run once');
});

test('counts the first Play after each opening or reload, and nothing else', async ({ page }) => {
  await page.goto(LIST);
  await savePattern(page, 'Glider');
  await button(page, 'Step').click();
  await expect(stat(page, 'runs')).toHaveText('Run 0 times');
  await playPast(page, await playPast(page, 0));
  await expect(stat(page, 'runs')).toHaveText('Run once');
  await page.reload();
  await expect(stat(page, 'generation')).toHaveText('0');
  await playPast(page, 0);
  await tab(page, 'Saved');
  await button(card(page, 'Glider'), 'Play').click();
  await expect(stat(page, 'runs')).toHaveText('Run 2 times');
  await playPast(page, 0);
  await expect(stat(page, 'runs')).toHaveText('Run 3 times');
});

test('keeps awkward names as they were typed, and shows them as text', async ({ page }) => {
  const awkward = ['a;b=c', "Llavor d'en Martí", '<b>x</b>', '100% | "🌱"', '__proto__'];
  await page.goto(LIST);
  for (const name of awkward) await savePattern(page, name);
  await clearStorage(page);
  await expect(names(page)).toHaveText(awkward.toReversed());
  await expect(page.locator('main b')).toHaveCount(0);
});

test('asks before reusing a name, and refuses a blank or overlong one', async ({ page }) => {
  await page.goto(LIST);
  await savePattern(page, 'Mine');
  await drop(page, '3o!');
  for (const name of ['  ', 'x'.repeat(81)]) {
    await saveAs(page, name);
    await expect(page.locator('input:invalid')).toHaveValue(name);
  }
  await saveAs(page, ' Mine ');
  await answer(page, 'Cancel');
  await tab(page, 'Saved');
  await button(cards(page), 'Play').click();
  await expect(stat(page, 'live')).toHaveText('5');
  await tab(page, 'Seed');
  await saveAs(page, 'Mine');
  await answer(page, 'Replace');
  await expect(stat(page, 'live')).toHaveText('3');
  await tab(page, 'Saved');
  await expect(names(page)).toHaveText(['Mine']);
});

test('keeps whole a seed too large for a cookie, and says where', async ({ page, context }) => {
  await page.goto(LIST);
  await savePattern(page, 'Large', LARGE);
  await expect(page.locator('#keeping')).toContainText('Too large for a cookie');
  expect(await context.cookies()).toEqual([]);
  await page.reload();
  await expect(stat(page, 'live')).toHaveText('5,000');
  await tab(page, 'Saved');
  await expect(cards(page)).toContainText('too large for a cookie');
});

test('with storage full, says which seed is in a cookie and which is nowhere', async ({ page }) => {
  await page.goto(LIST);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Half as much may yet fit.
      }
    }
  });
  await savePattern(page, 'Small');
  await expect(page.locator('#keeping')).toContainText('in a cookie only');
  await savePattern(page, 'Large', LARGE);
  await expect(page.getByRole('alert').last()).toContainText('“Large” could not be saved');
  await tab(page, 'Saved');
  await expect(card(page, 'Large')).toContainText('Not saved: export it');
  await page.reload();
  await expect(names(page)).toHaveText(['Small']);
});

test('keeps 200 seeds, with cookies that a server accepts @served', async ({ page }) => {
  const pattern = `#C ${'long '.repeat(20)}\n${GLIDER}`;
  const stored = Array.from({ length: 199 }, (_, i) => {
    const data = {
      id: `s${i}`,
      name: `Seed ${i}`,
      created: i,
      revised: i,
      runs: 0,
      width: 8,
      height: 6,
      pattern,
    };
    return [`recreo:life:seed:s${i}`, JSON.stringify({ version: 1, data })];
  });
  await seedStorage(page, Object.fromEntries(stored));
  await page.goto(LIST);
  await savePattern(page, 'The last');
  await expect(page.locator('#keeping')).toContainText('in a cookie and');

  const response = await page.reload();
  const { length } = await response.request().headerValue('cookie');
  expect(response.status()).toBeLessThan(400);
  expect(length).toBeGreaterThan(5500);
  expect(length).toBeLessThanOrEqual(6000);

  await tab(page, 'Saved');
  await expect(page.locator('.seeds .thumbnail svg')).toHaveCount(200);
  await page.getByLabel('Search by name').fill('seed 0');
  await expect(cards(page)).toHaveText([/Seed 0.*Storage only/]);
  await button(cards(page), 'Play').click();
  await expect(stat(page, 'live')).toHaveText('5');
});

test('lists, edits, renames, exports and deletes, and none of it comes undone', async ({
  page,
  context,
}) => {
  await page.clock.setFixedTime('2026-03-14T12:00:00Z');
  await page.goto(LIST);
  await savePattern(page, 'Spare');
  await savePattern(page, 'Glider');
  await playPast(page, 0);
  await tab(page, 'Saved');
  await expect(card(page, 'Glider').locator('.thumbnail path')).toHaveAttribute(
    'd',
    /^(M[^M]+){5}$/,
  );

  await page.clock.setFixedTime('2026-04-01T12:00:00Z');
  await button(card(page, 'Glider'), 'Edit').click();
  await button(page, 'Acorn').click();
  await button(page, 'Save and play').click();
  await answer(page, 'Replace');
  await expect(stat(page, 'live')).toHaveText('7');
  await tab(page, 'Saved');
  await expect(card(page, 'Glider')).toContainText('Mar 14, 2026 · Run once');

  const stale = await context.cookies();
  await rename(page, 'Glider', 'Spare');
  await expect(page.getByRole('heading', { name: 'Replace “Spare”?' })).toBeVisible();
  await answer(page, 'Cancel');
  await rename(page, 'Glider', 'Acorn');
  await button(card(page, 'Spare'), 'Delete').click();
  await answer(page, 'Delete');
  await expect(names(page)).toHaveText(['Acorn']);
  await context.addCookies(stale);
  await page.reload();
  await expect(names(page)).toHaveText(['Acorn']);
  expect(String(await download(page, 'Export'))).toContain(
    '#N Acorn\nx = 7, y = 3, rule = B3/S23:T8,6\nbo$3bo$2o2b3o!',
  );
});

test('loses nothing between two tabs', async ({ page, context }) => {
  const other = await context.newPage();
  for (const each of [page, other]) await each.goto(LIST);
  await savePattern(page, 'First');
  await expect(names(other)).toHaveText(['First']);
  await savePattern(other, 'Second');
  await tab(other, 'Saved');
  await rename(other, 'First', 'Renamed');
  await expect(stat(page, 'name')).toHaveText('Renamed');
  await playPast(page, 0);
  await page.goto(LIST);
  await expect(cards(page)).toHaveText([/Second/, /Renamed.*Run once/]);
});

test('opens what version 1 stored, and sets a damaged cookie aside', async ({
  page,
  context,
  baseURL,
}) => {
  const [, name, value] = /^(.+?)=(.+)/.exec(readFileSync(sample('cookie-1.txt'), 'utf8'));
  const { hostname: domain, pathname } = new URL(baseURL);
  const scope = { domain, path: pathname.slice(0, -1) };
  await context.addCookies([
    { ...scope, name, value },
    { ...scope, name: 'recreo-life-de1e7ed000', value },
    { ...scope, name: 'recreo-life-bad', value: '1|cut' },
  ]);
  await seedStorageSample(page, sample('storage-1.json'));
  const draft = readFileSync(sample('draft-1.json'), 'utf8');
  await page.addInitScript((text) => sessionStorage.setItem('recreo:life:draft', text), draft);
  await page.goto(LIST);
  await expect(cards(page)).toHaveText([
    /Llavor d'en Martí8 × 6 · Wrapping.*Mar 14, 2025 · Run 3 times/,
    /Blinker5 × 5 · Dead edges.*Mar 11, 2025 · Run 2 times/,
  ]);
  await expect(page.getByRole('alert')).toContainText('damaged');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain('1|cut');
  await tab(page, 'Seed');
  await expect(page.getByLabel('Name')).toHaveValue('Half done');
  await expect(stat(page, 'marked')).toHaveText('3');
});
