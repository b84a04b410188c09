import { createRandom, type Seed } from '@recreo/core';
import { checkSeed } from '@recreo/core/authoring';
import { draftOf } from '../draft';
import { resolveRules } from '../rules';
import type { ActivePiece, Piece, State, View } from '../types';

/**
 * A state that has this view, with the pieces beyond the preview drawn afresh from `seed`: the rest
 * of the bag in a new order, then new bags, or any pieces for the rest of a finite queue. A search
 * that runs `step` on it cannot cheat.
 */
export function sample<Letter extends string = Piece>(
  view: View<Letter>,
  seed: Seed,
): State<Letter>;
/** The same for the seven pieces. */
export function sample(view: View, seed: Seed): State;
export function sample(view: View<string>, seed: Seed): State<string> {
  const random = createRandom(checkSeed(seed));
  const bag = random.shuffle([...view.bag]).join('');
  const active = view.active && withoutCells(view.active);
  const { letters } = resolveRules(view);
  let queue = view.preview.join('');
  while (queue.length < (view.remaining ?? 0)) queue += random.pick(letters);
  return draftOf({ ...view, board: [...view.board], active, queue, bag, random: random.state() });
}

function withoutCells(active: ActivePiece<string>): ActivePiece<string> {
  const { piece, rotation, row, column, fall, rested, restarts, lowest, kick } = active;
  return { piece, rotation, row, column, fall, rested, restarts, lowest, kick };
}
