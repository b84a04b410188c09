import { unfinishedList } from '@recreo/ui';
import type { Site } from '../site';
import { t } from '../words';
import { thumbnail } from './thumbnails';

/** The drawings that were left without being saved. */
export function drawingList({ draft, show }: Site): HTMLElement {
  return unfinishedList(
    () => t().unsavedDrawings,
    draft.autosave,
    ({ data: { name, design } }) => ({
      picture: thumbnail(design.pattern),
      name: () => name || t().untitled,
      detail: `${design.width} × ${design.height}`,
    }),
    (saved) => {
      draft.resume(saved);
      show('seed');
    },
  );
}
