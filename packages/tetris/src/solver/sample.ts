import { createRandom, type Seed } from '@recreo/core';
import { checkSeed } from '@recreo/core/authoring';
import { draftOf } from '../draft';
import type { ActivePiece, State, View } from '../types';

/**
 * A state that has this view, with the pieces beyond the preview drawn afresh from `seed`: the rest
 * of the bag in a new order, then new bags. A search that runs `step` on it cannot cheat.
 */
export function sample(view: View, seed: Seed): State {
  const random = createRandom(checkSeed(seed));
  const bag = random.shuffle([...view.bag]).join('');
  const active = view.active && withoutCells(view.active);
  const queue = view.preview.join('');
  return draftOf({ ...view, board: [...view.board], active, queue, bag, random: random.state() });
}

function withoutCells(active: ActivePiece): ActivePiece {
  const { piece, rotation, row, column, fall, rested, restarts, lowest, kick } = active;
  return { piece, rotation, row, column, fall, rested, restarts, lowest, kick };
}
