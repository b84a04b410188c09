import { step, view as viewOf, type View } from '@recreo/tetris';
import { placements, sample, type LivePlacement } from '@recreo/tetris/solver';

/** The placements of the piece in play, then those after a hold, whose actions begin with it. */
export function placementsWithHold(view: View): LivePlacement[] {
  const found = placements(view);
  // With no preview, what a first hold brings is not known.
  if (view.hold !== 'ready' || !(view.held ?? view.preview[0])) return found;
  const hold = { type: 'hold' } as const;
  const swapped = placements(viewOf(step(sample(view, 0), hold)));
  return [...found, ...swapped.map((it) => ({ ...it, actions: [hold, ...it.actions] }))];
}
