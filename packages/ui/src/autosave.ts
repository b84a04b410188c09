// How a page keeps the games or drawings that are made in it, across tabs and visits. Each has an id
// and a revision. A tab shows one, and writes only on top of the revision that it last saw: if that has
// been replaced or removed meanwhile, its own goes on under a new id, and both are kept.
import { signal } from '@preact/signals-core';
import { randomSeed } from '@recreo/core';

export interface Saved<T> {
  readonly id: string;
  readonly revision: number;
  /** When this revision was made, in milliseconds since 1970. */
  readonly date: number;
  readonly data: T;
}

/** Storage that all tabs share, with a key for each item so that no two writes clash. */
export interface Collection<Item> {
  all(): readonly Item[];
  get(id: string): Item | undefined;
  /** Returns whether the browser kept it. */
  set(item: Item): boolean;
  remove(id: string): void;
}

export interface AutosaveOptions<T> {
  readonly collection: Collection<Saved<T>>;
  /** The id of what this tab shows, which outlasts a reload. */
  readonly shownId: { get(): string | undefined; set(id: string): unknown };
  /** Whether a player would miss it. Any other is kept only so that its tab can be reloaded. */
  readonly isUnfinished: (data: T) => boolean;
  /** Told of an unfinished one that is dropped to make room. */
  readonly onDrop: (saved: Saved<T>) => void;
}

export type Autosave<T> = ReturnType<typeof createAutosave<T>>;

/** Besides the one that is shown. */
export const MAX_UNFINISHED = 10;

/** In characters, for all that are not unfinished. It leaves nine tenths of the usual storage free. */
const ROOM_FOR_THE_REST = 500_000;
const MAX_OF_THE_REST = 10;

const ID_LENGTH = 12;

export function createAutosave<T>(options: AutosaveOptions<T>) {
  const { collection, shownId, isUnfinished, onDrop } = options;
  const shown = signal<Saved<T>>();
  /** Whether storage refused the latest data, so that only this tab has it. */
  let isUnstored = false;

  const newestFirst = () => [...collection.all()].sort((a, b) => b.date - a.date);
  const others = () => newestFirst().filter(({ id }) => id !== shown.value?.id);
  const stored = () => shown.value && collection.get(shown.value.id);
  const isCurrent = () => shown.value !== undefined && stored()?.revision === shown.value.revision;

  function show(saved: Saved<T>): void {
    if (saved.id !== shownId.get()) shownId.set(saved.id);
    shown.value = saved;
  }

  function write(saved: Saved<T>): void {
    isUnstored = !collection.set(saved);
    // A refused revision was never made, so the next try builds on the same one.
    show(isUnstored ? { ...saved, revision: saved.revision - 1 } : saved);
  }

  function writeNew(data: T): void {
    write({ id: randomSeed().slice(0, ID_LENGTH), revision: 1, date: Date.now(), data });
  }

  /** Drops the oldest beyond the limits. A tab that still shows one puts it back. */
  function prune(): void {
    let unfinished = 0;
    let rest = 0;
    let size = 0;
    for (const saved of others()) {
      if (isUnfinished(saved.data)) {
        if (++unfinished <= MAX_UNFINISHED) continue;
        onDrop(saved);
      } else {
        size += JSON.stringify(saved).length;
        if (++rest <= MAX_OF_THE_REST && size <= ROOM_FOR_THE_REST) continue;
      }
      collection.remove(saved.id);
    }
  }

  /** Starts another. The one that was shown stays as it is. */
  function begin(data: T): void {
    writeNew(data);
    prune();
  }

  return {
    begin,
    /** What this tab shows, as it was last saved or opened. */
    shown: () => shown.value,
    /** What storage has under its id. */
    stored,
    /** What this tab showed before it was reloaded, or left by a link. */
    previous: () => collection.get(shownId.get() ?? ''),
    newestFirst,
    /** The unfinished ones that this tab does not show, newest first. It is live. */
    unfinished: () => others().filter(({ data }) => isUnfinished(data)),

    /** Shows one that was saved before. */
    open(saved: Saved<T>): void {
      isUnstored = false;
      show(saved);
    },

    /** Makes the next revision of what is shown. */
    save(data: T): void {
      const last = shown.value;
      if (!last || !isCurrent()) begin(data);
      else write({ id: last.id, revision: last.revision + 1, date: Date.now(), data });
    },

    /** Changes what is no progress, such as a clock: other tabs need not follow, and none is overruled. */
    amend(data: T): void {
      const amended = { ...shown.value!, data };
      if (isCurrent() && !isUnstored) collection.set(amended);
      shown.value = amended;
    },

    /** Removes what is shown, which the player is leaving for good, unless another tab has gone on with it. */
    discard(): void {
      if (isCurrent()) collection.remove(shown.value!.id);
    },

    /**
     * Call it when storage may have changed. It gives a newer revision of what is shown, for the page to
     * `open`. If another tab has removed what is shown, it puts that back.
     */
    refresh(): Saved<T> | undefined {
      if (!shown.value || isCurrent()) return undefined;
      if (stored() && !isUnstored) return stored();
      writeNew(shown.value.data);
      return undefined;
    },
  };
}
