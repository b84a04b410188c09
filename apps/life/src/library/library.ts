// The saved seeds: the union of the cookies and of local storage.
// Each change starts from what they hold at that moment, so two tabs never undo each other's work.
import { randomSeed } from '@recreo/core';
import { signal, type Collection } from '@recreo/ui';
import { cookieName, fillCookies, fitsInCookie, seedsIn, type CookieStore } from './cookies';
import { isSeed, isUpToDate, latestCopies, type Design, type Entry, type SavedSeed } from './seed';

/** Storage with room for every seed. */
type SeedStorage = Pick<Collection<Entry>, 'all' | 'set'>;

/** Where a seed's latest version is. `tooLarge` is in storage, and could never be a cookie. */
export type Keeping = 'both' | 'storage' | 'tooLarge' | 'cookie' | 'nowhere';

export interface ListedSeed extends SavedSeed {
  readonly keeping: Keeping;
}

export type Library = ReturnType<typeof createLibrary>;

const ID_LENGTH = 10;

export function createLibrary(storage: SeedStorage, cookies: CookieStore) {
  /** What neither place would take. It lasts as long as the page. */
  let unstored: readonly Entry[] = [];
  const seeds = signal<readonly ListedSeed[]>([]);

  function readCopies() {
    const stored = latestCopies(storage.all());
    const inCookies = latestCopies(seedsIn(cookies));
    const latest = [
      ...latestCopies([...stored.values(), ...inCookies.values(), ...unstored]).values(),
    ];
    const inStorage = (entry: Entry) => isUpToDate(stored.get(entry.id), entry);
    const inCookie = (entry: Entry) => isUpToDate(inCookies.get(entry.id), entry);
    return { latest, inStorage, inCookie };
  }

  function reread(): void {
    const { latest, inStorage, inCookie } = readCopies();
    unstored = latest.filter((entry) => !inStorage(entry) && !inCookie(entry));
    seeds.value = latest
      .filter(isSeed)
      .map((seed) => ({ ...seed, keeping: keepingOf(seed, inStorage(seed), inCookie(seed)) }))
      .sort((a, b) => b.created - a.created || a.name.localeCompare(b.name));
  }

  /** Brings both places up to date with each other and with `changes`, and renews the cookies. */
  function store(...changes: readonly Entry[]): void {
    unstored = [...unstored, ...changes];
    const before = readCopies();
    for (const entry of before.latest) if (!before.inStorage(entry)) storage.set(entry);

    // A cookie gives up its place only if that loses nothing.
    const { latest, inStorage } = readCopies();
    const deleted = new Set(latest.filter((entry) => !isSeed(entry)).map(({ id }) => id));
    for (const seed of seedsIn(cookies)) {
      if (inStorage(seed) || deleted.has(seed.id)) cookies.remove(cookieName(seed.id));
    }
    const byNeed = (a: SavedSeed, b: SavedSeed) =>
      Number(inStorage(a)) - Number(inStorage(b)) || b.revised - a.revised;
    fillCookies(cookies, latest.filter(isSeed).sort(byNeed));
    reread();
  }

  const find = (id: string) => seeds.value.find((seed) => seed.id === id);

  /** Looks afresh, since another tab may have taken the name. */
  function named(name: string): ListedSeed | undefined {
    reread();
    return seeds.value.find((seed) => seed.name === name);
  }

  /** Later than every other revision, even if the clock has been put back. */
  const nextRevision = () =>
    seeds.value.reduce((at, seed) => Math.max(at, seed.revised + 1), Date.now());

  function update(id: string, change: (seed: SavedSeed) => Partial<SavedSeed>): void {
    const seed = readCopies().latest.find((entry) => entry.id === id);
    reread();
    if (seed && isSeed(seed)) store({ ...seed, ...change(seed), revised: nextRevision() });
  }

  const remove = (id: string) => store({ id, deleted: true });

  store();
  return {
    /** Newest first, as of the last change or `reread`. It is live. */
    get seeds() {
      return seeds.value;
    },
    find,
    named,
    reread,
    remove,
    /** Replaces any seed of that name. The one being edited keeps its date and count. */
    save(name: string, { width, height, pattern }: Design, editedId?: string): ListedSeed {
      const old = named(name);
      // Under the old id, the old seed goes only where the new one has been written.
      const id = old?.id ?? randomSeed().slice(0, ID_LENGTH);
      const { created, runs } = old && id === editedId ? old : { created: Date.now(), runs: 0 };
      store({ id, name, created, revised: nextRevision(), runs, width, height, pattern });
      return find(id)!;
    },
    /** Replaces any other seed of that name. */
    rename(id: string, name: string): void {
      const namesake = named(name);
      if (!find(id) || namesake?.id === id) return;
      if (namesake) remove(namesake.id);
      update(id, () => ({ name }));
    },
    countRun: (id: string) => update(id, ({ runs }) => ({ runs: runs + 1 })),
  };
}

function keepingOf(seed: SavedSeed, inStorage: boolean, inCookie: boolean): Keeping {
  if (inCookie) return inStorage ? 'both' : 'cookie';
  if (inStorage) return fitsInCookie(seed) ? 'storage' : 'tooLarge';
  return 'nowhere';
}
