import * as v from 'valibot';
import { beforeEach, expect, it, vi } from 'vitest';

const notices = vi.hoisted(() => []);
vi.mock('./notices', () => ({ notify: (text) => notices.push(text()) }));

let stored, full, open;

beforeEach(async () => {
  stored = new Map();
  full = false;
  notices.length = 0;
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
    setItem(key, text) {
      if (full) throw new DOMException('Full', 'QuotaExceededError');
      stored.set(key, text);
    },
  });
  // Each problem is reported once a page.
  vi.resetModules();
  const { createStore } = await import('./storage');
  open = (more) => createStore({ key: 'n', version: 2, schema: v.number(), fallback: 0, ...more });
});

it('keeps a value with its version, and sees what another tab stores', () => {
  const one = open();
  const other = open();
  expect(other.get()).toBe(0);
  expect(one.set(7)).toBe(true);
  expect([...stored]).toEqual([['recreo:n', '{"version":2,"data":7}']]);
  expect(other.get()).toBe(7);
});

it('migrates an older version', () => {
  stored.set('recreo:n', '{"version":1,"data":"7"}');
  expect(open({ migrate: Number }).get()).toBe(7);
});

it('leaves a newer version as it is, and goes on in memory', () => {
  stored.set('recreo:n', '{"version":3,"data":[7]}');
  const store = open();
  expect([store.get(), store.set(1), store.get()]).toEqual([0, false, 1]);
  expect(stored.get('recreo:n')).toBe('{"version":3,"data":[7]}');
  expect(notices).toEqual([expect.stringContaining('newer version')]);
});

it('says once that storage is full, and keeps what it held', () => {
  const store = open();
  store.set(1);
  full = true;
  expect([store.set(2), store.set(3), store.get(), open().get()]).toEqual([false, false, 3, 1]);
  expect(notices).toEqual([expect.stringContaining('full')]);
});

it('does not overwrite damaged data that it has no room to set aside', () => {
  stored.set('recreo:n', '{"vers');
  full = true;
  const store = open();
  expect(store.get()).toBe(0);
  full = false;
  store.set(1);
  expect(stored.get('recreo:n')).toBe('{"vers');
});
