// Which seeds get a cookie, within what browsers and servers put up with.
import { formatCookie, parseCookie, type Cookie } from './cookie-format';
import type { SavedSeed } from './seed';

/** The cookies that this page can see. A browser may ignore a write without a word. */
export interface CookieStore {
  read(): readonly Cookie[];
  write(cookie: Cookie): void;
  remove(name: string): void;
}

/** Browsers drop a cookie whose name and value pass 4,096 bytes. */
export const MAX_COOKIE_BYTES = 4000;

/**
 * For the whole `Cookie` header, other people's cookies included. nginx refuses a header line past
 * 8,192 bytes by default, and the rest is left for cookies that a script cannot see.
 */
export const MAX_HEADER_BYTES = 6000;

/** RFC 6265 asks a browser to keep only 50 for a host. */
export const MAX_COOKIES = 40;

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
