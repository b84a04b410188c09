// The library over this browser's real cookies and local storage.
import { common, createCollection, createStore, notify, onStorageChange } from '@recreo/ui';
import * as v from 'valibot';
import { parseCookie, type CookieStore } from './cookies';
import { createLibrary, type Library } from './library';
import { entrySchema as schema } from './seed';

/** 400 days, the longest that a browser allows. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Merely naming `document.cookie` can throw where it is blocked. */
function unlessBlocked<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function setCookie(name: string, value: string, seconds: number): void {
  // With no Path, a cookie belongs to the page's folder.
  const secure = location.protocol === 'https:' ? '; Secure' : '';
  const line = `${name}=${value}; Max-Age=${seconds}; SameSite=Strict${secure}`;
  unlessBlocked(() => (document.cookie = line));
}

const cookies: CookieStore = {
  read() {
    const pairs = unlessBlocked(() => document.cookie.split('; ').filter(Boolean)) ?? [];
    return pairs.map((pair) => {
      const [name = '', ...value] = pair.split('=');
      return { name, value: value.join('=') };
    });
  },
  write: ({ name, value }) => setCookie(name, value, COOKIE_SECONDS),
  remove: (name) => setCookie(name, '', 0),
};

/** As with all stored data, what is damaged is set aside and what is newer is left alone. */
function reportUnreadableCookies(): void {
  const faults = cookies.read().map((cookie) => ({ ...cookie, fault: parseCookie(cookie) }));
  const damaged = faults.filter(({ fault }) => fault === 'damaged');
  for (const { name, value } of damaged) {
    const key = `life:cookie:${name}:damaged`;
    const aside = createStore({ key, version: 1, schema: v.string(), fallback: '' });
    if (aside.set(value)) cookies.remove(name);
  }
  if (damaged.length > 0) notify(() => common().storageDamaged, 'problem');
  if (faults.some(({ fault }) => fault === 'newer')) notify(() => common().storageNewer, 'problem');
}

export function openLibrary(): Library {
  reportUnreadableCookies();
  const library = createLibrary(
    createCollection({ key: 'life:seed', version: 1, schema }),
    cookies,
  );
  onStorageChange(() => library.reread());
  // Cookies announce no change, so a tab looks again on its return too.
  addEventListener('focus', () => library.reread());
  return library;
}
