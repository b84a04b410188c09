import { boxOf, findShift, STILL, type Cells } from '../identify/cells';
import { sitesOf } from './objects';

const SIDE = 3;
const PERIOD = 4;

/** The function that assembly/census/host.ts describes, under the rule of this table. */
export function findHeading(square: number, table: Uint8Array): number {
  const places = Array.from({ length: SIDE * SIDE }, (_, i) => ({
    x: i % SIDE,
    y: Math.floor(i / SIDE),
  }));
  const { x, y } =
    findFlight(
      places.filter((_, i) => (square >> i) & 1),
      table,
    ) ?? STILL;
  return 3 * y + x + 4;
}

/** How far cells move in a period, if that is one cell diagonally and they keep to the two squares. */
function findFlight(first: Cells, table: Uint8Array) {
  const phases = [first];
  while (phases.length <= PERIOD && phases.at(-1)!.length > 0) {
    phases.push(sitesOf(phases.at(-1)!).filter(({ square }) => table[square]));
  }
  const shift = findShift(first, phases.at(-1)!);
  if (!shift || Math.abs(shift.x) !== 1 || Math.abs(shift.y) !== 1) return undefined;
  const own = boxOf(first);
  const { width, height } = boxOf(phases.flat());
  return width === own.width + 1 && height === own.height + 1 ? shift : undefined;
}
