import { batch, untracked } from '@preact/signals-core';
import { signal, type Signal } from '@recreo/elements/authoring';
import * as v from 'valibot';
import type { Collection, Saved } from './autosave';
import { notify } from './notices';
import { common } from './words';

/** One value that outlives the page. Whatever goes wrong, it goes on working in memory. */
export interface Store<T> {
  /** It is live, and follows other tabs too. */
  get(this: void): T;
  /** Returns whether the browser kept the value. */
  set(this: void, value: T): boolean;
  remove(this: void): void;
}

export interface StoreOptions<T> {
  /** Stored as `recreo:KEY`, since all pages share one storage: `samegame:best`. */
  readonly key: string;
  /** Raise it when the shape changes, and give `migrate`. */
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** The value when nothing usable is stored. */
  readonly fallback: NoInfer<T>;
  /** Brings the data of an older version to this one. */
  readonly migrate?: (data: unknown, version: number) => unknown;
  /** `session` lasts as long as the tab. */
  readonly area?: 'local' | 'session';
}

type Problem = 'storageBlocked' | 'storageFull' | 'storageDamaged' | 'storageNewer';

const reported = new Set<Problem>();

function report(problem: Problem): void {
  if (!reported.has(problem)) untracked(() => notify(() => common()[problem], 'problem'));
  reported.add(problem);
}

/** Calls `listener` when storage may have changed unseen: in another tab, or before a Back. */
export function onStorageChange(listener: () => void): void {
  for (const type of ['storage', 'pageshow']) addEventListener(type, listener);
}

/** Counts the changes to any store, so that all who read one look again. */
let changes: Signal<number> | undefined;

function followChanges(): Signal<number> {
  if (changes) return changes;
  const count = (changes = signal(0));
  onStorageChange(() => count.value++);
  return count;
}

export function createStore<T>(options: StoreOptions<T>): Store<T> {
  const key = `recreo:${options.key}`;
  // Merely naming `localStorage` throws where it is blocked.
  const area = () => (options.area === 'session' ? sessionStorage : localStorage);
  let value = options.fallback;
  let seen: string | null = null;
  let readOnly = false;
  const count = followChanges();

  /** Reads again on every call, so that two tabs do not undo each other's changes. */
  function read(): T {
    let text: string | null;
    try {
      text = area().getItem(key);
    } catch {
      report('storageBlocked');
      return value;
    }
    if (text !== seen) value = load((seen = text));
    return value;
  }

  function load(text: string | null): T {
    readOnly = false;
    if (text === null) return options.fallback;
    const opened = open(text, options);
    if (typeof opened === 'object') return opened.value;
    // What cannot be read is never overwritten: a later release, or its owner, may yet read it.
    readOnly = opened === 'storageNewer' || !setAside(text);
    report(opened);
    return options.fallback;
  }

  function setAside(text: string): boolean {
    if (!write(`${key}:damaged`, text)) return false;
    area().removeItem(key);
    seen = null;
    return true;
  }

  function write(name: string, text: string): boolean {
    try {
      area().setItem(name, text);
      return true;
    } catch (error) {
      const full = error instanceof DOMException && error.name === 'QuotaExceededError';
      report(full ? 'storageFull' : 'storageBlocked');
      return false;
    }
  }

  function set(next: T): boolean {
    read();
    value = next;
    const text = JSON.stringify({ version: options.version, data: next });
    const kept = !readOnly && write(key, text);
    if (kept) seen = text;
    count.value = count.peek() + 1;
    return kept;
  }

  function get(): T {
    // eslint-disable-next-line @typescript-eslint/no-unused-expressions -- reading it subscribes
    count.value;
    return read();
  }

  function remove(): void {
    read();
    if (seen === null || readOnly) return;
    area().removeItem(key);
    count.value = count.peek() + 1;
  }

  return { get, set, remove };
}

/** Items that are each stored as `recreo:KEY:ID`. It is live, and has only what the browser kept. */
export function createCollection<Item extends { readonly id: string }>(
  options: Pick<StoreOptions<Item>, 'key' | 'version' | 'schema'>,
): Collection<Item> {
  const itemKey = new RegExp(`^recreo:${options.key}:([a-z\\d]+)$`);
  const stores = new Map<string, Store<Item | undefined>>();

  function storeOf(id: string): Store<Item | undefined> {
    const item = { ...options, key: `${options.key}:${id}`, fallback: undefined };
    if (!stores.has(id)) stores.set(id, createStore<Item | undefined>(item));
    return stores.get(id)!;
  }

  function storedIds(): string[] {
    // eslint-disable-next-line @typescript-eslint/no-unused-expressions -- reading it subscribes
    followChanges().value;
    try {
      return Object.keys(localStorage).flatMap((key) => itemKey.exec(key)?.[1] ?? []);
    } catch {
      report('storageBlocked');
      return [];
    }
  }

  return {
    all: () => storedIds().flatMap((id) => storeOf(id).get() ?? []),
    get: (id) => storeOf(id).get(),
    set: (item) =>
      batch(() => {
        const kept = storeOf(item.id).set(item);
        // That store would answer from memory what the browser refused.
        if (!kept) stores.delete(item.id);
        return kept;
      }),
    remove(id) {
      storeOf(id).remove();
      stores.delete(id);
    },
  };
}

/** The schema of an autosaved item with this data. */
export const savedSchema = <T>(data: v.GenericSchema<unknown, T>) =>
  v.object({
    id: v.pipe(v.string(), v.regex(/^[a-z\d]+$/)),
    revision: v.pipe(v.number(), v.integer()),
    date: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_MOMENT)),
    data,
  }) as v.GenericSchema<unknown, Saved<T>>;

/** The last moment that a `Date` can hold. */
export const LAST_MOMENT = 8.64e15;

function open<T>(text: string, options: StoreOptions<T>): { value: T } | Problem {
  try {
    const envelope = v.object({ version: v.number(), data: v.unknown() });
    const { version, data } = v.parse(envelope, JSON.parse(text));
    if (version > options.version) return 'storageNewer';
    const current = version === options.version ? data : options.migrate?.(data, version);
    return { value: v.parse(options.schema, current) };
  } catch {
    return 'storageDamaged';
  }
}
