import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatCookie, parseCookie } from './cookies';
import { createLibrary } from './library';
import { tidyName } from './seed';

const GLIDER = { width: 8, height: 6, pattern: 'x = 3, y = 3, rule = B3/S23:T8,6\nbo$2bo$3o!\n' };
const ofSize = (bytes) => ({ ...GLIDER, pattern: 'o'.repeat(bytes) });

/** A browser's two stores. Each `open()` is another tab, or a reload. */
function createBrowser(inherited = []) {
  const browser = {
    cookies: new Map(),
    stored: new Map(),
    takesCookies: true,
    hasRoom: true,
    header: () =>
      cookies
        .read()
        .map(({ name, value }) => `${name}=${value}`)
        .join('; '),
    open: () => createLibrary(storage, cookies),
  };
  const cookies = {
    read: () => [...[...browser.cookies].map(([name, value]) => ({ name, value })), ...inherited],
    write: ({ name, value }) => browser.takesCookies && browser.cookies.set(name, value),
    remove: (name) => browser.cookies.delete(name),
  };
  const storage = {
    all: () => [...browser.stored.values()],
    set: (entry) => browser.hasRoom && Boolean(browser.stored.set(entry.id, entry)),
  };
  return browser;
}

const names = (library) => library.seeds.map(({ name }) => name).sort();

describe('a cookie', () => {
  const seed = { id: 'a1', name: 'x', created: 1, revised: 2, runs: 3, ...GLIDER };

  it('holds any name and pattern, in characters that a cookie may have', () => {
    const text = fc.oneof(fc.string({ minLength: 1 }), fc.string({ unit: 'binary', minLength: 1 }));
    fc.assert(
      fc.property(text, text, (name, pattern) => {
        const cookie = formatCookie({ ...seed, name, pattern });
        expect(cookie.value).toMatch(/^[!-~]+$/);
        expect(cookie.value).not.toMatch(/[",;\\]/);
        expect(parseCookie(cookie)).toEqual({ ...seed, name, pattern });
      }),
    );
  });

  it('of version 1 still opens', () => {
    const sample = readFileSync(new URL('../../samples/cookie-1.txt', import.meta.url), 'utf8');
    const [, name, value] = /^(.+?)=(.+)/.exec(sample);
    expect(parseCookie({ name, value })).toMatchObject({
      name: "Llavor d'en Martí",
      created: Date.UTC(2025, 2, 14, 12),
      runs: 3,
      ...GLIDER,
    });
  });

  it.each([
    ['session', '1|1|2|3|8|6|x|o!', 'foreign'],
    ['recreo-life-a1', '2|anything', 'newer'],
    ['recreo-life-a1', '1|1|2|3|8|6|x', 'damaged'],
    ['recreo-life-a1', '1|1|2|-3|8|6|x|o!', 'damaged'],
    ['recreo-life-a1', '1|1|2|3|8|6|%E0|o!', 'damaged'],
    ['recreo-life-a1', '', 'damaged'],
  ])('%s=%s is %s', (name, value, fault) => {
    expect(parseCookie({ name, value })).toBe(fault);
  });
});

it('spells names that look alike the same way', () => {
  expect(tidyName('  Marti\u0301 \t i\nJo ')).toBe('Martí i Jo');
  expect(tidyName('🌱\uD83C')).toBe('🌱\uFFFD');
});

describe('the library', () => {
  it.each(['cookies', 'stored'])('opens a seed after %s are cleared, and mends them', (lost) => {
    const browser = createBrowser();
    const saved = browser.open().save('a;b=c', GLIDER);
    browser[lost].clear();
    expect(browser.open().seeds).toEqual([{ ...saved, keeping: 'both' }]);
  });

  it.each([
    [{}, 3800, 'both'],
    [{}, 4000, 'tooLarge'],
    [{ takesCookies: false }, 10, 'storage'],
    [{ hasRoom: false }, 10, 'cookie'],
    [{ hasRoom: false }, 4000, 'nowhere'],
  ])('with %o, says that %i bytes are kept: %s', (faults, bytes, keeping) => {
    const library = Object.assign(createBrowser(), faults).open();
    expect(library.save('x', ofSize(bytes))).toMatchObject({ ...ofSize(bytes), keeping });
  });

  it('keeps 200 seeds, and gives the cookies to those used last', () => {
    const browser = createBrowser();
    browser.cookies.set('theirs', 'x'.repeat(1000));
    for (let i = 0; i < 199; i++) {
      const seed = { id: `s${i}`, name: `${i}`, created: i, revised: i, runs: 0, ...GLIDER };
      browser.stored.set(seed.id, seed);
    }
    const library = browser.open();
    library.save('199', GLIDER);
    library.countRun('s0');
    expect(browser.header().length).toBeLessThanOrEqual(6000);
    expect(browser.cookies.has('theirs')).toBe(true);
    expect(browser.open().seeds).toHaveLength(200);
    browser.stored.clear();
    expect(names(browser.open())).toEqual(expect.arrayContaining(['0', '198', '199']));
  });

  it('leaves room for the cookies of a copy of the site in a parent folder', () => {
    const parent = createBrowser();
    parent.open().save('theirs', ofSize(3500));
    const browser = createBrowser([...parent.cookies].map(([name, value]) => ({ name, value })));
    browser.open().save('ours', ofSize(3500));
    expect(browser.header().length).toBeLessThanOrEqual(6000);
    expect(names(browser.open())).toEqual(['ours', 'theirs']);
  });

  it('never evicts a cookie that is the only copy', () => {
    const browser = Object.assign(createBrowser(), { hasRoom: false });
    const library = browser.open();
    const { id } = library.save('first', ofSize(3500));
    expect(library.save('second', ofSize(3500)).keeping).toBe('nowhere');
    expect(library.save('first', ofSize(5000), id).keeping).toBe('nowhere');
    expect(browser.open().seeds).toMatchObject([{ name: 'first', ...ofSize(3500) }]);
  });

  it('stores a seed that had no home once there is room', () => {
    const browser = Object.assign(createBrowser(), { hasRoom: false });
    const library = browser.open();
    const { id } = library.save('large', ofSize(5000));
    browser.hasRoom = true;
    library.countRun(id);
    expect(browser.open().seeds).toMatchObject([{ name: 'large', runs: 1 }]);
  });

  it('leaves alone the cookie of a newer release', () => {
    const browser = createBrowser();
    const { id } = browser.open().save('x', GLIDER);
    browser.cookies.set(`recreo-life-${id}`, '2|later');
    browser.open().countRun(id);
    expect([...browser.cookies.values()]).toEqual(['2|later']);
  });

  it('lets no stale cookie undo a deletion or a new name', () => {
    const browser = createBrowser();
    const library = browser.open();
    const gone = library.save('gone', GLIDER);
    const renamed = library.save('old', GLIDER);
    const stale = new Map(browser.cookies);
    library.remove(gone.id);
    library.rename(renamed.id, 'new');
    browser.cookies = stale;
    expect(names(browser.open())).toEqual(['new']);
    expect(browser.cookies.size).toBe(1);
  });

  it('keeps the date and count of an edited seed, but not of a replaced one', () => {
    const library = createBrowser().open();
    const { id, created } = library.save('x', GLIDER);
    library.countRun(id);
    expect(library.save('x', ofSize(1), id)).toMatchObject({ created, runs: 1, pattern: 'o' });
    expect(library.save('x', ofSize(2))).toMatchObject({ runs: 0, pattern: 'oo' });
    expect(library.seeds).toHaveLength(1);
  });

  it('agrees with one plain list, whichever of two tabs makes each change', () => {
    const name = fc.constantFrom('a', 'b', 'c', 'd');
    const change = fc.record({
      tab: fc.nat(1),
      kind: fc.constantFrom('save', 'rename', 'countRun', 'remove'),
      name,
      other: name,
      bytes: fc.constantFrom(10, 2500, 5000),
    });
    fc.assert(
      fc.property(fc.array(change, { maxLength: 30, size: 'max' }), (changes) => {
        const browser = createBrowser();
        const tabs = [browser.open(), browser.open()];
        const plain = new Map();
        for (const { tab, kind, name, other, bytes } of changes) {
          const seed = plain.get(name);
          if (kind === 'save') {
            const { id } = tabs[tab].save(name, ofSize(bytes));
            plain.set(name, { id, runs: 0, ...ofSize(bytes) });
          } else if (seed) {
            tabs[tab][kind](seed.id, other);
            if (kind === 'countRun') seed.runs++;
            else plain.delete(name);
            if (kind === 'rename') plain.set(other, seed);
          }
          expect(browser.header().length).toBeLessThanOrEqual(6000);
        }
        const library = browser.open();
        expect(names(library)).toEqual([...plain.keys()].sort());
        for (const [name, seed] of plain) expect(library.named(name)).toMatchObject(seed);
      }),
    );
  });
});
