// Where this tab is in the editor, which outlasts a reload.
import { createStore, memo } from '@recreo/ui';
import * as v from 'valibot';
import { warningsSchema } from '../game';

const store = createStore({
  key: 'arkanoid:editor',
  area: 'session',
  version: 1,
  schema: v.object({
    /** Whether the editor has taken the place of the game. */
    isOpen: v.boolean(),
    level: v.pipe(v.number(), v.integer(), v.minValue(0)),
    /** What the last file that was opened in it could not keep. */
    warnings: warningsSchema,
  }),
  fallback: { isOpen: false, level: 0, warnings: [] },
});

export const tab = store.get;

export const editing = memo(() => tab().isOpen);

export function updateTab(changes: Partial<ReturnType<typeof tab>>): void {
  store.set({ ...tab(), ...changes });
}

/** Whoever follows a link to the page has come for a game. */
export function closeEditorOnArrival(): void {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (editing() && visit?.type === 'navigate') updateTab({ isOpen: false });
}
