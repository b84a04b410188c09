// The saved seeds: the union of the cookies and of local storage, here called the jar and the shelf.
// Each change starts from what they hold at that moment, so two tabs never undo each other's work.
import { randomSeed } from '@recreo/core';
import { cookieName } from './cookie-format';
import { fillJar, fitsInCookie, seedsIn, type Jar } from './jar';
import { covers, isSeed, latestCopies, type Design, type Entry, type Seed } from './seed';

/** Storage with room for every seed, each under a key of its own. */
export interface Shelf {
  read(): readonly Entry[];
  /** Returns whether the browser kept it. */
  write(entry: Entry): boolean;
}

/** Where a seed's latest version is. `tooLarge` is on the shelf, and could never be a cookie. */
export type Keeping = 'both' | 'shelf' | 'tooLarge' | 'cookie' | 'nowhere';

export interface ListedSeed extends Seed {
  readonly keeping: Keeping;
}

export interface Library {
  /** Newest first, as of the last change or `reread`. */
  readonly seeds: readonly ListedSeed[];
  find(id: string): ListedSeed | undefined;
  /** Looks afresh, since another tab may have taken the name. */
  named(name: string): ListedSeed | undefined;
  reread(): void;
  /**
   * Replaces any seed of that name. If that is the one being edited, it keeps its date and count.
   */
  save(name: string, design: Design, editedId?: string): ListedSeed;
  /** Replaces any other seed of that name. */
  rename(id: string, name: string): void;
  countRun(id: string): void;
  remove(id: string): void;
}

const ID_LENGTH = 10;

export function createLibrary(shelf: Shelf, jar: Jar): Library {
  /** What neither place would take. It lasts as long as the page. */
  let homeless: readonly Entry[] = [];
  let seeds: readonly ListedSeed[] = [];

  function survey() {
    const shelved = latestCopies(shelf.read());
    const baked = latestCopies(seedsIn(jar));
    const latest = [
      ...latestCopies([...shelved.values(), ...baked.values(), ...homeless]).values(),
    ];
    const onShelf = (entry: Entry) => covers(shelved.get(entry.id), entry);
    const inJar = (entry: Entry) => covers(baked.get(entry.id), entry);
    return { latest, onShelf, inJar };
  }

  function reread(): void {
    const { latest, onShelf, inJar } = survey();
    homeless = latest.filter((entry) => !onShelf(entry) && !inJar(entry));
    seeds = latest
      .filter(isSeed)
      .map((seed) => ({ ...seed, keeping: keepingOf(seed, onShelf(seed), inJar(seed)) }))
      .sort((a, b) => b.created - a.created || a.name.localeCompare(b.name));
  }

  /** Brings both places up to date with each other and with `changes`, and renews the cookies. */
  function store(...changes: readonly Entry[]): void {
    homeless = [...homeless, ...changes];
    const before = survey();
    for (const entry of before.latest) if (!before.onShelf(entry)) shelf.write(entry);

    // A cookie gives up its place only if that loses nothing.
    const { latest, onShelf } = survey();
    const deleted = new Set(latest.filter((entry) => !isSeed(entry)).map(({ id }) => id));
    for (const seed of seedsIn(jar)) {
      if (onShelf(seed) || deleted.has(seed.id)) jar.remove(cookieName(seed.id));
    }
    const byNeed = (a: Seed, b: Seed) =>
      Number(onShelf(a)) - Number(onShelf(b)) || b.revised - a.revised;
    fillJar(jar, latest.filter(isSeed).sort(byNeed));
    reread();
  }

  const find = (id: string) => seeds.find((seed) => seed.id === id);

  function named(name: string): ListedSeed | undefined {
    reread();
    return seeds.find((seed) => seed.name === name);
  }

  /** Later than every other revision, even if the clock has been put back. */
  const nextRevision = () => seeds.reduce((at, seed) => Math.max(at, seed.revised + 1), Date.now());

  function amend(id: string, change: (seed: Seed) => Partial<Seed>): void {
    const seed = survey().latest.find((entry) => entry.id === id);
    reread();
    if (seed && isSeed(seed)) store({ ...seed, ...change(seed), revised: nextRevision() });
  }

  const remove = (id: string) => store({ id, deleted: true });

  store();
  return {
    get seeds() {
      return seeds;
    },
    find,
    named,
    reread,
    remove,
    save(name, { width, height, pattern }, editedId) {
      const old = named(name);
      // Under the old id, the old seed goes only where the new one has been written.
      const id = old?.id ?? randomSeed().slice(0, ID_LENGTH);
      const { created, runs } = old && id === editedId ? old : { created: Date.now(), runs: 0 };
      store({ id, name, created, revised: nextRevision(), runs, width, height, pattern });
      return find(id)!;
    },
    rename(id, name) {
      const namesake = named(name);
      if (!find(id) || namesake?.id === id) return;
      if (namesake) remove(namesake.id);
      amend(id, () => ({ name }));
    },
    countRun: (id) => amend(id, ({ runs }) => ({ runs: runs + 1 })),
  };
}

function keepingOf(seed: Seed, onShelf: boolean, inJar: boolean): Keeping {
  if (inJar) return onShelf ? 'both' : 'cookie';
  if (onShelf) return fitsInCookie(seed) ? 'shelf' : 'tooLarge';
  return 'nowhere';
}
