// Perfect clears by trying every move in the engine itself, to check the search by tilings against.
import { initialize, status, step, view } from '../..';
import { placements } from '../placements';

/** Each way to clear `lines` rows, as the pieces and the cells of the first field that they take. */
export function plainClears({ board, lines, queue, held = null, variant = {} }) {
  const rules = { ...variant, finiteQueue: true, spins: 'none', restarts: null };
  const found = new Set();

  /** `rows` are the rows of the first field that are left, from the floor up. */
  function search(state, rows, tiles) {
    if (rows.length === 0) return found.add([...tiles].sort().join(' '));
    if (status(state) !== 'playing') return;
    for (const now of new Set([state, step(state, { type: 'hold' })])) {
      const seen = view(now);
      const heightOf = ({ row }) => seen.cells.length - 1 - row;
      for (const { cells, pose, actions } of placements(seen)) {
        if (cells.some((cell) => heightOf(cell) >= rows.length)) continue;
        const isFull = (height) =>
          (seen.board.at(-1 - height) ?? '').replaceAll('.', '').length +
            cells.filter((cell) => heightOf(cell) === height).length ===
          seen.cells[0].length;
        const tile = cells.map((cell) => `${rows[heightOf(cell)]},${cell.column}`).join(';');
        const left = rows.filter((_, height) => !isFull(height));
        search(actions.reduce(step, now), left, [...tiles, pose.piece + tile]);
      }
    }
  }

  const start = initialize({ seed: 1, rules: 'guideline', variant: rules, board, queue, held });
  search(start, [...Array(lines).keys()], []);
  return found;
}
