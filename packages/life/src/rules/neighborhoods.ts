// The neighbourhoods of Larger than Life, by what follows the `N` of a rule.
import type { Neighborhood } from '../counts/counting';
import type { Refuse } from './traits';

/** The weight of the cell at (x, y) from the centre, within the range. */
type Shape = (x: number, y: number, range: number) => number | boolean;

const { abs } = Math;

const SHAPES: Readonly<Record<string, Shape>> = {
  // Moore, von Neumann, circular and Euclidean.
  M: () => true,
  N: (x, y, range) => abs(x) + abs(y) <= range,
  C: (x, y, range) => x * x + y * y <= range * range + range,
  2: (x, y, range) => x * x + y * y <= range * range,
  // Cross, saltire, star and hash.
  '+': (x, y) => x === 0 || y === 0,
  X: (x, y) => abs(x) === abs(y),
  '*': (x, y) => x === 0 || y === 0 || abs(x) === abs(y),
  '#': (x, y) => abs(x) === 1 || abs(y) === 1,
  // The squares of a checkerboard: of the other colour, and of the cell's own.
  B: (x, y) => (x + y) % 2 !== 0,
  D: (x, y) => (x + y) % 2 === 0,
  // On a sheared hexagonal grid: the hexagon, the asterisk and the tripod.
  H: (x, y, range) => abs(x - y) <= range,
  A: (x, y) => x === 0 || y === 0 || x === y,
  3: (x, y) => (x === 0 && y < 0) || (y === 0 && x < 0) || (x === y && x > 0),
  // Triangular, where a row has two cells for each step of the range.
  L: (x, y, range) => abs(y) <= range / 2 && abs(x) <= (y < 0 ? range + 1 + y : range - y),
  // Gaussian.
  G: (x, y, range) => (range + 1 - abs(x)) * (range + 1 - abs(y)),
};

const MAX_RANGE = 500;

/** Past this, Gaussian counts run into many millions. */
const MAX_GAUSSIAN_RANGE = 50;

/**
 * Reads a neighbourhood in upper case. `countsSelf` adds the centre, except to a weighted
 * neighbourhood, which gives the centre's weight itself.
 */
export function parseNeighborhood(
  text: string,
  stated: { readonly range: number; readonly states: number; readonly countsSelf: boolean },
  refuse: Refuse,
): Neighborhood {
  const range = text === 'L' ? 2 * stated.range : stated.range;
  const most = { G: MAX_GAUSSIAN_RANGE, L: MAX_RANGE / 2 }[text] ?? MAX_RANGE;
  if (stated.range < 1 || stated.range > most) throw refuse(`expected a range from 1 to ${most}`);
  if (text.startsWith('W')) return parseWeighted(text, range, stated.states, refuse);

  const shape = text.startsWith('@') ? parseCustom(text, range, refuse) : SHAPES[text];
  if (!shape) {
    throw refuse(`expected one of ${Object.keys(SHAPES).sort().join(' ')} @ W after N`);
  }
  const side = 2 * range + 1;
  const weights = new Int32Array(side * side);
  for (let y = -range, i = 0; y <= range; y++) {
    for (let x = -range; x <= range; x++) weights[i++] = Number(shape(x, y, range));
  }
  const center = weights.length >> 1;
  weights[center] = (text === 'G' ? weights[center]! : 0) + Number(stated.countsSelf);
  return { range, weights, isTriangular: text.endsWith('L') };
}

// Both forms below may end in H or L, for a hexagonal grid or a triangular one.

/** `@` and a bit for each neighbour, in reading order, in hexadecimal. */
function parseCustom(text: string, range: number, refuse: Refuse): Shape {
  const side = 2 * range + 1;
  const length = (side * side - 1) / 4;
  const digits = /^@([\dA-F]+)[HL]?$/.exec(text)?.[1];
  if (digits?.length !== length) throw refuse(`expected ${length} hexadecimal digits after N@`);
  return (x, y) => {
    const fromCenter = y * side + x;
    const bit = 2 * length + fromCenter - Number(fromCenter > 0);
    return (parseInt(digits.charAt(bit >> 2), 16) >> (3 - (bit & 3))) & 1;
  };
}

/**
 * `W` and one hexadecimal digit for each cell, or two, whose top bit is a minus sign. After a comma
 * there may be a digit for what each state counts as.
 */
function parseWeighted(text: string, range: number, states: number, refuse: Refuse): Neighborhood {
  const cells = (2 * range + 1) * (2 * range + 1);
  const [, digits = '', stateDigits] = /^W([\dA-F]+)(?:,([\dA-F]+))?[HL]?$/.exec(text) ?? [];
  const size = digits.length / cells;
  if (size !== 1 && size !== 2)
    throw refuse(`expected ${cells} or ${2 * cells} hexadecimal digits after NW`);
  if (stateDigits && stateDigits.length !== states)
    throw refuse(`expected a weight for each of its ${states} states`);

  const minus = size === 1 ? 0x8 : 0x80;
  const weights = Int32Array.from({ length: cells }, (_, i) => {
    const written = parseInt(digits.slice(i * size, (i + 1) * size), 16);
    return written < minus ? written : minus - written;
  });
  const values = stateDigits ? Array.from(stateDigits, (digit) => parseInt(digit, 16)) : undefined;
  return { range, weights, values, isTriangular: text.endsWith('L') };
}
