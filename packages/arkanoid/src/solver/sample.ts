import { createRandom, type Seed } from '@recreo/core';
import { draftOf } from '../draft';
import { toGrid } from '../grid';
import type { Level, State, View } from '../types';

/**
 * A state that has this view, with its chance drawn afresh: capsules, serves and nudges. A view
 * does not show the other levels of a loaded set, so each of those is the wall that stands now.
 */
export function sample(view: View, seed: Seed): State {
  const level = { name: view.levelName, bricks: view.bricks };
  return draftOf({
    ...view,
    levels: view.builtIn ? null : new Array<Level>(view.levelCount).fill(level),
    grid: toGrid(view.bricks),
    random: createRandom(seed).state(),
  });
}
