// The seed being made. It has undo and redo, and lasts as long as its tab, through reloads.
import { attempt, createStore } from '@recreo/ui/legacy';
import * as v from 'valibot';
import { designSchema } from '../library/seed';
import { blankSketch, CONWAY, fromDesign, toDesign, type Sketch } from '../universe';

const UNDO_DEPTH = 100;

/** Universes whose cells are large enough to hit, with a mouse and on a phone. */
const FIRST_SIZES = { wide: { width: 60, height: 40 }, narrow: { width: 24, height: 24 } };

export type Draft = ReturnType<typeof createDraft>;

export function createDraft() {
  const store = createStore({
    key: 'life:draft',
    version: 1,
    area: 'session',
    schema: v.nullable(
      v.object({ design: designSchema(), name: v.string(), seedId: v.optional(v.string()) }),
    ),
    fallback: null,
  });
  const kept = store.get();
  let sketch = (kept && attempt(() => fromDesign(kept.design))) ?? firstSketch();
  let name = kept?.name ?? '';
  let seedId = kept?.seedId;
  let edition = 0;
  let [past, future]: [Sketch[], Sketch[]] = [[], []];

  let stored = { sketch, name, seedId };

  /** Writing a large pattern out takes too long to do at each stroke. */
  function persist(): void {
    if (stored.sketch === sketch && stored.name === name && stored.seedId === seedId) return;
    stored = { sketch, name, seedId };
    // An older draft must not pass for this one.
    if (!store.set({ design: toDesign(sketch), name, seedId })) store.set(null);
  }
  addEventListener('pagehide', persist);

  /** Makes a change that `undo` takes back. */
  function change(next: Sketch): void {
    [past, future, sketch] = [[...past.slice(1 - UNDO_DEPTH), sketch], [], next];
  }

  function travel(from: Sketch[], to: Sketch[]): void {
    if (from.length === 0) return;
    to.push(sketch);
    sketch = from.pop()!;
  }

  return {
    persist,
    sketch: () => sketch,
    name: () => name,
    /** The saved seed that this is a revision of. */
    seedId: () => seedId,
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
    undo: () => travel(past, future),
    redo: () => travel(future, past),

    change,
    /** A change to other cells altogether, which the editor then brings into sight. */
    replace(next: Sketch): void {
      change(next);
      edition++;
    },
    edition: () => edition,
    /** Adds to the last change. */
    amend(next: Sketch): void {
      sketch = next;
    },
    /** Takes the last change back for good. */
    retract(): void {
      travel(past, []);
    },
    label(newName: string, newSeedId: string | undefined): void {
      [name, seedId] = [newName, newSeedId];
    },
  };
}

function firstSketch(): Sketch {
  const size = FIRST_SIZES[matchMedia('(width < 36rem)').matches ? 'narrow' : 'wide'];
  return blankSketch({ ...size, edges: 'wrapping', rule: CONWAY });
}
