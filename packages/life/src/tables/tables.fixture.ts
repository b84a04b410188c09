// Random rule tables and cells.
import fc from 'fast-check';
import { liveCells } from '../queries';

const SQUARE = ['none', 'rotate4', 'rotate4reflect', 'reflect_horizontal', 'permute'];

export const SYMMETRIES = {
  vonNeumann: SQUARE,
  Moore: [...SQUARE, 'rotate8', 'rotate8reflect'],
  hexagonal: ['none', 'rotate2', 'rotate3', 'rotate6', 'rotate6reflect', 'permute'],
  oneDimensional: ['none', 'reflect', 'permute'],
};

const INPUTS = { vonNeumann: 5, Moore: 9, hexagonal: 7, oneDimensional: 3 };

/** The file of a table of three states, with some variables bound. Empty space stays empty. */
export function anyTable(neighborhood: keyof typeof INPUTS, symmetries: string) {
  const inputs = INPUTS[neighborhood];
  const free = Array.from({ length: inputs }, (_, i) => `any${i}`);
  const term = (own: string) => fc.constantFrom('0', '1', '2', 'p', 'Q', own, own, own, own, own);
  const transition = fc
    .tuple(fc.tuple(...free.map(term)), fc.constantFrom('0', '1', '2', 'p', 'Q'))
    .filter(([terms, output]) => /\d/.test(output) || terms.includes(output))
    .map(([terms, output]) => [...terms, output].join());
  return fc
    .array(transition, { minLength: 6, maxLength: 12 })
    .map((transitions) =>
      [
        `@RULE Random\n@TABLE\nn_states:3\nneighborhood:${neighborhood}\nsymmetries:${symmetries}`,
        'var p={2,0}\nvar Q={1,2}',
        ...free.map((name) => `var ${name}={0,1,2}`),
        '0'.padEnd(2 * inputs + 1, ',0'),
        ...transitions,
        '',
      ].join('\n'),
    );
}

/** Cells in any of so many states, crowded about the origin. */
export const anyCells = (states: number) =>
  fc.array(
    fc.record({
      x: fc.integer({ min: -6, max: 5 }),
      y: fc.integer({ min: -6, max: 5 }),
      state: fc.integer({ min: 1, max: states - 1 }),
    }),
    { minLength: 60, maxLength: 120 },
  );

/** A state's cells from their top left corner. */
export function shapeOf(state): string {
  const cells = liveCells(state);
  const left = cells.reduce((least, { x }) => (x < least ? x : least), cells[0]?.x);
  return cells.map(({ x, y, state }) => [x - left, y - cells[0].y, state].join()).join(' ');
}
