import { randomSeed } from '@recreo/core';
import { COLORS, initialize, largestBlock, removeBlock, type Block } from '@recreo/samegame';
import { color, drawTile, GLAZES } from '@recreo/ui/legacy';
import { forEachCell, SCENE, type Preview } from './preview';

const SIDE = SCENE.height / 6;
const TICKS_A_BEAT = 20;

export function samegame(): Preview {
  const deal = () => initialize({ rows: 6, columns: 10, seed: randomSeed() });
  let state = deal();
  let lit: Block = [];
  return {
    advance(tick) {
      if (tick % TICKS_A_BEAT !== 0) return false;
      if (state.finished) state = deal();
      else if (lit.length > 0) [state, lit] = [removeBlock(lit, state), []];
      else lit = largestBlock(state.board);
      return true;
    },
    paint(context) {
      context.translate((SCENE.width - 10 * SIDE) / 2, 0);
      forEachCell(state.board, SIDE, (letter, x, y) => {
        const glaze = GLAZES[COLORS.indexOf(letter)];
        const isLit = lit.some(({ row, column }) => row * SIDE === y && column * SIDE === x);
        if (glaze)
          drawTile(
            context,
            { fill: color(glaze.token), motif: glaze.motif, lit: isLit },
            x,
            y,
            SIDE,
          );
      });
    },
  };
}
