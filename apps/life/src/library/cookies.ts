// A seed as one cookie: `recreo-life-ID=1|created|revised|runs|width|height|name|pattern`.
import * as v from 'valibot';
import { seedSchema, type SavedSeed } from './seed';

export interface Cookie {
  readonly name: string;
  readonly value: string;
}

const PREFIX = 'recreo-life-';
const VERSION = 1;
const FIELDS = 8;

/** What RFC 6265 bars from a value, and our own `%` and `|`. RLE's `$` and `!` stay one byte each. */
const UNSAFE = /[^!#$&-+\--:<-[\]-{}~]/gu;

const escape = (text: string) => text.replace(UNSAFE, encodeURIComponent);

export const cookieName = (id: string): string => PREFIX + id;

export function formatCookie(seed: SavedSeed): Cookie {
  const { id, created, revised, runs, width, height, name, pattern } = seed;
  const fields = [VERSION, created, revised, runs, width, height, escape(name), escape(pattern)];
  return { name: cookieName(id), value: fields.join('|') };
}

/** A cookie's seed, or why it holds none that this release can read. */
export function parseCookie({ name, value }: Cookie): SavedSeed | 'foreign' | 'damaged' | 'newer' {
  if (!name.startsWith(PREFIX)) return 'foreign';
  const fields = value.split('|');
  const [version = 0, created, revised, runs, width, height] = fields.map(Number);
  if (version > VERSION) return 'newer';
  if (version !== VERSION || fields.length !== FIELDS) return 'damaged';
  try {
    const [title, pattern] = fields.slice(-2).map(decodeURIComponent);
    const id = name.slice(PREFIX.length);
    const seed = { id, name: title, created, revised, runs, width, height, pattern };
    return v.parse(seedSchema, seed);
  } catch {
    return 'damaged';
  }
}

// Which seeds get a cookie, within what browsers and servers put up with.

/** The cookies that this page can see. A browser may ignore a write without a word. */
export interface CookieStore {
  read(): readonly Cookie[];
  write(cookie: Cookie): void;
  remove(name: string): void;
}

/** Browsers drop a cookie whose name and value pass 4,096 bytes. */
const MAX_COOKIE_BYTES = 4000;

/**
 * For the whole `Cookie` header, other people's cookies included. nginx refuses a header line past
 * 8,192 bytes by default, and the rest is left for cookies that a script cannot see.
 */
const MAX_HEADER_BYTES = 6000;

/** RFC 6265 asks a browser to keep only 50 for a host. */
const MAX_COOKIES = 40;

const bytesOf = ({ name, value }: Cookie) => name.length + '='.length + value.length;

const isWithinLimits = (cookies: readonly Cookie[]) =>
  cookies.length <= MAX_COOKIES &&
  cookies.reduce((sum, cookie) => sum + bytesOf(cookie) + '; '.length, 0) <= MAX_HEADER_BYTES;

export function fitsInCookie(seed: SavedSeed): boolean {
  // The first test spares escaping megabytes.
  return seed.pattern.length < MAX_COOKIE_BYTES && bytesOf(formatCookie(seed)) <= MAX_COOKIE_BYTES;
}

export function seedsIn(cookies: CookieStore): SavedSeed[] {
  return cookies
    .read()
    .map(parseCookie)
    .filter((parsed) => typeof parsed === 'object');
}

/** Gives a cookie to each of `seeds` in turn that there is room for, and evicts none. */
export function fillCookies(cookies: CookieStore, seeds: readonly SavedSeed[]): void {
  let held = cookies.read();
  for (const cookie of seeds.filter(fitsInCookie).map(formatCookie)) {
    const others = held.filter(({ name }) => name !== cookie.name);
    const replaced = held.find(({ name }) => name === cookie.name);
    if (replaced && typeof parseCookie(replaced) !== 'object') continue;
    if (!isWithinLimits([...others, cookie])) continue;
    cookies.write(cookie);
    held = cookies.read();
    // A namesake from a parent folder is not replaced but joined.
    if (!isWithinLimits(held)) {
      cookies.remove(cookie.name);
      held = cookies.read();
    }
  }
}
