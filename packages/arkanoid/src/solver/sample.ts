import { createRandom, type Seed } from '@recreo/core';
import { copyJson } from '@recreo/core/authoring';
import { recountGrid } from '../bricks';
import { draftOf } from '../draft';
import { toGrid } from '../grid';
import { checkBricks } from '../levels';
import { boundsOf } from '../rules';
import type { CapsuleKind, Level, State, View } from '../types';

/**
 * A state that has this view, with its chance drawn afresh: capsules, serves and nudges. A view
 * does not show the other levels of a loaded set, so each of those has the bricks that stand now.
 */
export function sample<Name extends string = CapsuleKind>(
  view: View<Name>,
  seed: Seed,
): State<Name>;
/** The same for the seven power-ups. */
export function sample(view: View, seed: Seed): State;
export function sample(view: View<string>, seed: Seed): State<string> {
  const seen = copyJson(view);
  const field = boundsOf(seen);
  const level = {
    name: seen.levelName,
    bricks: checkBricks(seen.bricks, seen, 'invalid-argument'),
    ...(seen.bonuses && { bonuses: seen.bonuses }),
  };
  const state = draftOf({
    ...seen,
    levels: seen.builtIn ? null : new Array<Level<string>>(seen.levelCount).fill(level),
    grid: toGrid(seen.bricks, field),
    random: createRandom(seed).state(),
  });
  recountGrid(state);
  return state;
}
