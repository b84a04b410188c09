import { randomSeed } from '@recreo/core';
import { initialize, step, view } from '@recreo/minesweeper';
import { nextMoves } from '@recreo/minesweeper/solver';
import { color, drawTile, font } from '@recreo/ui/legacy';
import { forEachCell, SCENE, SLATE, type Preview } from './preview';

const SIDE = SCENE.height / 8;
const TICKS_A_MOVE = 12;
const COUNT_TOKENS = ['blue', 'green', 'red', 'purple', 'orange'];

export function minesweeper(): Preview {
  const deal = () =>
    initialize({ rows: 8, columns: 14, mines: 21, noGuess: true, seed: randomSeed() });
  let state = deal();
  return {
    advance(tick) {
      // A cleared field stays a while.
      if (tick % (state.status === 'playing' ? TICKS_A_MOVE : 8 * TICKS_A_MOVE) !== 0) return false;
      const [cell] = state.status === 'playing' ? nextMoves(view(state)) : [];
      state = cell ? step(state, { type: 'reveal', ...cell }) : deal();
      return true;
    },
    paint(context) {
      context.translate((SCENE.width - 14 * SIDE) / 2, 0);
      context.font = font(SIDE * 0.66, 800);
      context.textAlign = 'center';
      forEachCell(state.board, SIDE, (symbol, x, y) => {
        const look = {
          '#': { fill: color('blue') },
          F: { fill: color('yellow'), motif: 'triangle' as const },
        }[symbol];
        drawTile(context, look ?? { fill: SLATE }, x, y, SIDE);
        if (look || symbol === '0') return;
        context.fillStyle = color(COUNT_TOKENS[Number(symbol) - 1] ?? 'silver');
        context.fillText(symbol, x + SIDE / 2, y + SIDE * 0.7);
      });
    },
  };
}
