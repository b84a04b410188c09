// Golly's other grids: those with an endless side, and those whose edges are not simply wrapped.
import type { Point } from '../geometry';
import type { Refuse } from '../rules/traits';
import { NO_GRID, type Seams, type Surface } from '../surface';

/** A side's length, whether its edges are twisted, and how far they are shifted. */
interface Side {
  readonly length: number;
  readonly isTwisted: boolean;
  readonly shift: number;
}

const FORM = /^([ptkcs])(\d+)(\*?)([-+]\d+)?(?:,|,(\d+)(\*?)([-+]\d+)?)?$/;

/** Reads any grid that Golly has, from what follows the colon in lower case. The plane gives nothing. */
export function parseAnySurface(text: string, refuse: Refuse): Surface | undefined {
  if (NO_GRID.test(text)) return undefined;
  const [, kind, ...fields] = FORM.exec(text) ?? [];
  if (!kind) throw refuse('expected a grid such as :P64,48, :T64+5,48, :K64*,48, :C64,48 or :S64');
  const sideOf = ([length = fields[0], star, shift = '0']: (string | undefined)[]): Side => ({
    length: Number(length),
    isTwisted: star === '*',
    shift: Number(shift) % (Number(length) || Infinity),
  });
  const x = sideOf(fields);
  const y = sideOf(fields.slice(3));
  const fault = findFault(kind, x, y);
  if (fault) throw refuse(fault);
  if (x.length === 0 && y.length === 0) return undefined;
  const seams = seamsOf(kind, x, y);
  return { width: x.length, height: y.length, wrap: kind !== 'p', ...(seams && { seams }) };
}

function findFault(kind: string, x: Side, y: Side): string | undefined {
  const isShifted = x.shift !== 0 || y.shift !== 0;
  if ((x.length === 0 || y.length === 0) && (isShifted || !'tp'.includes(kind)))
    return 'a twisted or shifted grid cannot have an endless side';
  if (kind === 's' && x.length !== y.length) return 'a sphere must be square';
  if (kind === 'k') {
    if (x.isTwisted && y.isTwisted) return 'a Klein bottle has only one twist';
    const isMisplaced = [x, y].some(({ isTwisted, shift }) => shift !== 0 && !isTwisted);
    return isMisplaced ? "a Klein bottle's shift must follow its *" : undefined;
  }
  if (x.isTwisted || y.isTwisted) return 'only a Klein bottle can have a *';
  if (isShifted && kind !== 't') return 'only a torus or a Klein bottle can have a shift';
  return x.shift !== 0 && y.shift !== 0 ? 'a torus has only one shift' : undefined;
}

function seamsOf(kind: string, x: Side, y: Side): Seams | undefined {
  switch (kind) {
    case 's':
      return sphere(x.length);
    case 'c':
      return join(`C${x.length},${y.length}`, { ...x, isTwisted: true }, { ...y, isTwisted: true });
    case 'k': {
      // Golly takes any shift of an even side for 1, and that of an odd side for none.
      const [across, down] = [x, { ...y, isTwisted: !x.isTwisted }].map((side) => ({
        ...side,
        shift: Number(side.shift !== 0 && side.length % 2 === 0),
      })) as [Side, Side];
      return join(`K${formatSide(across)},${formatSide(down)}`, across, down);
    }
    default:
      return x.shift || y.shift ? join(`T${formatSide(x)},${formatSide(y)}`, x, y) : undefined;
  }
}

const formatSide = ({ length, isTwisted, shift }: Side) =>
  `${length}${isTwisted ? '*' : ''}${shift > 0 ? '+' : ''}${shift || ''}`;

/** Joins opposite edges. Crossing the top or the bottom twists or shifts x, and the others y. */
function join(name: string, across: Side, down: Side): Seams {
  const crossing = (at: number, { length }: Side) => Math.floor(at / length);
  const follow = (at: number, { length, isTwisted, shift }: Side, crossed: number) => {
    const moved = crossed !== 0 && isTwisted ? -1 - at - shift : at + crossed * shift;
    return (moved + 2 * length) % length;
  };
  return {
    name,
    cellAt: (x, y) => ({
      x: follow(x, across, crossing(y, down)),
      y: follow(y, down, crossing(x, across)),
    }),
  };
}

/** Joins the top to the left, and the bottom to the right. A corner sees itself. */
function sphere(side: number): Seams {
  const clamp = (at: number) => Math.max(0, Math.min(side - 1, at));
  const cellAt = (x: number, y: number): Point<number> => {
    const isCorner = clamp(x) !== x && clamp(y) !== y;
    return isCorner ? { x: clamp(x), y: clamp(y) } : { x: clamp(y), y: clamp(x) };
  };
  return { name: `S${side}`, cellAt };
}
