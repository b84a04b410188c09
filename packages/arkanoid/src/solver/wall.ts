import { surveyGrid } from '../bricks';
import { draftOf } from '../draft';
import { toGrid } from '../grid';
import { boundsOf } from '../rules';
import type { State, View } from '../types';

const walls = /* @__PURE__ */ new WeakMap<View['bricks'], State>();

/** A game for forecasts: the view's field, bricks and clock, with no capsules and so no chance. */
export function wallOf(view: View): State {
  let wall = walls.get(view.bricks);
  if (!wall) walls.set(view.bricks, (wall = build(view)));
  const game = draftOf(wall);
  game.ticks = view.ticks;
  return game;
}

function build(view: View): State {
  const game = draftOf({
    ...view,
    rules: 'classic',
    ...(view.variant && { variant: { ...view.variant, capsules: null } }),
    balls: [],
    levels: null,
    grid: toGrid(view.bricks, boundsOf(view)),
    random: [0, 0, 0, 1],
  });
  surveyGrid(game);
  return game;
}
