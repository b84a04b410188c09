import { randomSeed } from '@recreo/core';
import { actions, COLUMNS, initialize, ROWS, step, view, type Action } from '@recreo/tetris';
import { player } from '@recreo/tetris/solver';
import { color, drawTile } from '@recreo/ui/legacy';
import { forEachCell, SCENE, SLATE, type Preview } from './preview';

/** A card has room for the lower half of the field. */
const SHOWN_ROWS = 10;
const SIDE = SCENE.height / SHOWN_ROWS;

const TOKENS: Record<string, string> = {
  I: 'cyan',
  O: 'yellow',
  T: 'purple',
  S: 'green',
  Z: 'red',
  J: 'blue',
  L: 'orange',
};

export function tetris(): Preview {
  const choose = player({ seed: 0 });
  let state = initialize({ seed: randomSeed() });
  let plan: Action[] = [];

  function move(): void {
    const now = view(state);
    if (!now.active) state = initialize({ seed: randomSeed() });
    else if (plan.length === 0) plan = [choose(now, actions(state))].flat();
    // The piece is lowered rather than dropped, to be seen on its way.
    const lowered = plan[0]?.type === 'hardDrop' ? step(state, { type: 'softDrop' }) : state;
    const action = lowered === state ? plan.shift() : undefined;
    state = action ? step(state, action) : lowered;
  }

  return {
    advance() {
      move();
      while (state.active && state.active.row < ROWS - SHOWN_ROWS - 3 && plan.length > 0) move();
      return true;
    },
    paint(context) {
      const { cells, active } = view(state);
      const tile = (piece: string, x: number, y: number) =>
        drawTile(context, { fill: piece in TOKENS ? color(TOKENS[piece]!) : SLATE }, x, y, SIDE);
      context.translate((SCENE.width - COLUMNS * SIDE) / 2, (SHOWN_ROWS - ROWS) * SIDE);
      forEachCell(cells, SIDE, (symbol, x, y) => {
        context.globalAlpha = symbol === '.' ? 0.55 : 1;
        tile(symbol, x, y);
      });
      context.globalAlpha = 1;
      for (const { row, column } of active?.cells ?? [])
        tile(active!.piece, column * SIDE, row * SIDE);
    },
  };
}
