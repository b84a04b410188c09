// A seed as one cookie: `recreo-life-ID=1|created|revised|runs|width|height|name|pattern`.
import * as v from 'valibot';
import { seedSchema, type SavedSeed } from './seed';

export interface Cookie {
  readonly name: string;
  readonly value: string;
}

/** Why a cookie holds no seed that this release can read. */
export type CookieFault = 'foreign' | 'damaged' | 'newer';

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

export function parseCookie({ name, value }: Cookie): SavedSeed | CookieFault {
  if (!name.startsWith(PREFIX)) return 'foreign';
  const fields = value.split('|');
  const [version = 0, created, revised, runs, width, height] = fields.map(Number);
  if (version > VERSION) return 'newer';
  if (version !== VERSION || fields.length !== FIELDS) return 'damaged';
  try {
    const [title, pattern] = fields.slice(-2).map(decodeURIComponent);
    const id = name.slice(PREFIX.length);
    return v.parse(seedSchema(), {
      id,
      name: title,
      created,
      revised,
      runs,
      width,
      height,
      pattern,
    });
  } catch {
    return 'damaged';
  }
}
