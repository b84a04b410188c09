// Games for the engines to play again: which pieces come, and the field that each leaves.
import { initialize, step, view, type Piece } from '@recreo/tetris';
import { placements, type Placement } from '@recreo/tetris/solver';

export interface Script {
  readonly seed: number;
  readonly drops: readonly { readonly piece: Piece; readonly field: string }[];
}

const MAX_PIECES = 200;

/** Lower than any engine's spawn, so that their differences there cannot matter. */
const MAX_STACK = 12;

/** How many rows deeper a piece must go to be worth covering an empty cell. */
const HOLE_COST = 8;

/** A game of straight drops, each as deep as it can go without covering empty cells. */
export function writeScript(seed: number): Script {
  let state = initialize({ seed, rules: 'guideline' });
  const drops = [];
  while (state.active && drops.length < MAX_PIECES && state.board.length <= MAX_STACK) {
    const { piece } = state.active;
    const field = view(state).cells;
    const best = placements(state.board, piece)
      .filter(({ actions }) => actions.every(({ type }) => type !== 'softDrop'))
      .reduce((a, b) => (merit(b, field) > merit(a, field) ? b : a));
    state = best.actions.reduce(step, state);
    drops.push({ piece, field: view(state).cells.join('') });
  }
  return { seed, drops };
}

function merit({ cells }: Placement, field: readonly string[]): number {
  const isGap = (row: number, column: number) =>
    field[row]?.[column] === '.' &&
    !cells.some((cell) => cell.row === row && cell.column === column);
  return cells.reduce(
    (sum, { row, column }) => sum + row - (isGap(row + 1, column) ? HOLE_COST : 0),
    0,
  );
}

/** The keys of one engine. */
export interface Keys<Action> {
  readonly left: Action;
  readonly right: Action;
  readonly clockwise: Action;
  readonly anticlockwise: Action;
  readonly drop: Action;
}

/** The fewest turns and shifts, then a drop, for which `isRight` holds. */
export function findKeys<Action>(
  keys: Keys<Action>,
  isRight: (route: Action[]) => boolean,
): Action[] {
  const { left, right, clockwise, anticlockwise, drop } = keys;
  const turns = [[], [clockwise], [anticlockwise], [clockwise, clockwise]];
  const shifts = [0, 1, 2, 3, 4, 5, 6].flatMap((count) =>
    [left, right].map((key) => Array<Action>(count).fill(key)),
  );
  const routes = turns.flatMap((turn) => shifts.map((shift) => [...turn, ...shift, drop]));
  const found = routes.sort((a, b) => a.length - b.length).find(isRight);
  if (!found) throw new Error('No keys put the piece where the script has it.');
  return found;
}
