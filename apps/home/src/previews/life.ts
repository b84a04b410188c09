import { randomSeed } from '@recreo/core';
import { generation, initialize, liveCells, step } from '@recreo/life';
import { color, drawTile } from '@recreo/ui/legacy';
import { SCENE, type Preview } from './preview';

const SIDE = 10;
const [WIDTH, HEIGHT] = [SCENE.width / SIDE, SCENE.height / SIDE];
const TICKS_A_GENERATION = 6;

/** By then a soup this small has mostly settled. */
const LAST_GENERATION = 120n;

export function life(): Preview {
  const sow = () =>
    initialize({ width: WIDTH, height: HEIGHT, wrap: true, density: 0.35, seed: randomSeed() });
  let state = sow();
  let before = state;
  return {
    advance(tick) {
      if (tick % TICKS_A_GENERATION !== 0) return false;
      before = state;
      state = generation(state) < LAST_GENERATION ? step(state, { type: 'tick' }) : sow();
      return true;
    },
    paint(context) {
      context.translate(SCENE.width / 2, SCENE.height / 2);
      for (const [cells, token, alpha] of [
        [before, 'teal', 0.3],
        [state, 'green', 1],
      ] as const) {
        context.globalAlpha = alpha;
        for (const { x, y } of liveCells(cells))
          drawTile(context, { fill: color(token) }, Number(x) * SIDE, Number(y) * SIDE, SIDE);
      }
    },
  };
}
