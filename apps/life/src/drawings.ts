// The editor's drawings as they are stored, each under `recreo:life:drawings:ID`.
import {
  createAutosave,
  createCollection,
  createStore,
  formatMoment,
  notify,
  savedSchema,
} from '@recreo/ui';
import * as v from 'valibot';
import type { Library } from './library/library';
import { designSchema } from './library/seed';
import { t } from './words';

const drawingSchema = v.object({
  design: designSchema,
  name: v.string(),
  /** The saved seed that it is a revision of. */
  seedId: v.optional(v.string()),
  /** The `checksum` of that seed's cells when editing began. It has none once all its cells are replaced. */
  base: v.optional(v.number()),
  /** Whether it holds work that is in no saved seed, file or classic. */
  isUnsaved: v.boolean(),
});

export type Drawing = v.InferOutput<typeof drawingSchema>;

/** FNV-1a. It only has to tell whether a seed has been changed. */
export function checksum(pattern: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < pattern.length; i++)
    hash = Math.imul(hash ^ pattern.charCodeAt(i), 0x1000193);
  return hash;
}

export function openDrawings(library: Library) {
  const autosave = createAutosave({
    collection: createCollection({
      key: 'life:drawings',
      version: 1,
      schema: savedSchema(drawingSchema),
    }),
    // The views are entries of the tab's history, and all have the one drawing.
    shownId: createStore<string | undefined>({
      key: 'life:drawing',
      version: 1,
      area: 'session',
      schema: v.string(),
      fallback: undefined,
    }),
    isUnfinished: ({ isUnsaved }) => isUnsaved,
    onDrop: ({ date }) => notify(() => t().droppedDrawing(formatMoment(date))),
  });

  // Up to 0.2.0, a tab had one draft of its own.
  const earlier = createStore({
    key: 'life:draft',
    version: 1,
    area: 'session',
    schema: v.nullable(
      v.object({
        ...v.pick(drawingSchema, ['design', 'name', 'seedId']).entries,
        replaces: v.optional(v.boolean()),
      }),
    ),
    fallback: null,
  });
  const draft = earlier.get();
  if (draft) {
    const { replaces, ...drawing } = draft;
    const pattern = library.find(drawing.seedId ?? '')?.pattern;
    const base = replaces || pattern === undefined ? undefined : checksum(pattern);
    autosave.begin({ ...drawing, base, isUnsaved: pattern !== drawing.design.pattern });
    if (autosave.previous()) earlier.remove();
  }
  return autosave;
}
