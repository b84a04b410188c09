// A player of matches who keeps a person's pace.
import type { AnyMove } from '@recreo/tetris';
import { player } from '@recreo/tetris/solver';
import type { SideView } from '@recreo/tetris/versus';

const TICKS_A_PIECE = 30;
const TICKS_A_MOVE = 3;

/**
 * Gives the move to make before a tick, if any: two pieces a second, each steered a key at a time.
 * One that `waitsForLock` never drops a piece, and leaves it to the lock delay.
 */
export function createBot(seed: string, waitsForLock = false) {
  const choose = player({ seed });
  let plan: AnyMove[] = [];
  let plannedFor: number | undefined;
  let droppedAt = 0;

  return (seen: SideView): AnyMove | undefined => {
    if (!seen.active || seen.ticks % TICKS_A_MOVE > 0) return undefined;
    // A row that has just risen has no hole yet.
    const board = seen.board.map((row) => (row.includes('.') ? row : `.${row.slice(1)}`));
    const filled = board.join('').replaceAll('.', '').length + 10 * seen.lines;
    if (filled !== plannedFor || plan.length === 0)
      plan = [choose({ ...seen, board }, [])].flat() as AnyMove[];
    plannedFor = filled;
    if (plan[0]?.type !== 'hardDrop') return plan.shift();
    if (waitsForLock || seen.ticks - droppedAt < TICKS_A_PIECE) return undefined;
    droppedAt = seen.ticks;
    return plan.shift();
  };
}
