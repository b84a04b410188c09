// An object has one apgcode: of those of all its phases, turned and reflected every way, the
// shortest, and then the first in alphabetical order.
import { md5 } from '@noble/hashes/legacy';
import { bytesToHex } from '@noble/hashes/utils';
import { formatCells } from '../files/apgcode';
import { boxOf, toCorner, type Cells } from './cells';

/** The largest object that is given a code: its cells, its side, and its cells in all phases. */
export const MAX_OBJECT_CELLS = 10_000;
const MAX_OBJECT_SIDE = 1000;
const MAX_PHASE_CELLS = 500_000;

/** Whether an object with this phase and this period is too large for a code. */
export function isTooLarge(cells: Cells, period: number): boolean {
  if (cells.length > MAX_OBJECT_CELLS || cells.length * period > MAX_PHASE_CELLS) return true;
  const { width, height } = boxOf(cells);
  return Math.max(width, height) > MAX_OBJECT_SIDE;
}

/** An object that repeats, by the phases that its code may draw. */
export interface Periodic {
  readonly phases: readonly Cells[];
  readonly period: number;
  readonly moves: boolean;
}

/** `symmetries` are the rule's, as `findSymmetries` gives them. */
export function apgcodeOf(
  { phases, period, moves }: Periodic,
  symmetries: readonly boolean[],
): string {
  let best = '';
  for (let cells of phases) {
    for (const [way, isSymmetry] of symmetries.entries()) {
      cells = cells.map(({ x, y }) => (way & 1 ? { x, y: -y } : { x: y, y: x }));
      if (!isSymmetry) continue;
      const code = formatCells(toCorner(cells));
      if (!best || code.length < best.length || (code.length === best.length && code < best))
        best = code;
    }
  }
  const prefix = moves ? `xq${period}` : period > 1 ? `xp${period}` : `xs${phases[0]!.length}`;
  return `${prefix}_${best}`;
}

/**
 * Catagolue's code for what grows in a straight line draws no cells. It sums up three periods of the
 * population: the period, that of the gain in a period, and the first three moments of the gains.
 */
export function growthCodeOf(populations: readonly number[], period: number): string {
  const gainsOver = (lag: number, count: number) =>
    Array.from({ length: count }, (_, i) => populations[i + lag]! - populations[i]!);
  const gains = gainsOver(period, period);
  let lag = 1;
  while (gains.some((gain, i) => gain !== gains[(i + lag) % period])) lag++;
  const [sum, squares, cubes] = gainsOver(lag, period).reduce(
    ([first, second, third], gain) => [
      first + gain,
      second + gain * gain,
      third + gain * gain * gain,
    ],
    [0, 0, 0],
  );
  return `yl${period}_${lag}_${sum}_${bytesToHex(md5(`${squares}#${cubes}`))}`;
}

/** The English names of the best-known objects of B3/S23, by their apgcodes. */
export const OBJECT_NAMES: Readonly<Record<string, string>> = {
  xs4_33: 'block',
  xs4_252: 'tub',
  xs5_253: 'boat',
  xs6_356: 'ship',
  xs6_696: 'beehive',
  xs6_25a4: 'barge',
  xs6_39c: 'aircraft carrier',
  xs6_bd: 'snake',
  xs7_2596: 'loaf',
  xs7_25ac: 'long boat',
  xs7_178c: 'eater',
  xs8_6996: 'pond',
  xs8_69ic: 'mango',
  xp2_7: 'blinker',
  xp2_7e: 'toad',
  xp2_318c: 'beacon',
  xp2_2a54: 'clock',
  xp3_co9nas0san9oczgoldlo0oldlogz1047210127401: 'pulsar',
  xp8_gk2gb3z11: 'figure eight',
  xp15_4r4z4r4: 'pentadecathlon',
  xq4_153: 'glider',
  xq4_6frc: 'lightweight spaceship',
  xq4_27dee6: 'middleweight spaceship',
  xq4_27deee6: 'heavyweight spaceship',
  yl144_1_16_afb5f3db909e60548f086e22ee3353ac: 'block-laying switch engine',
  yl384_1_59_7aeb1999980c43b4945fb7fcdb023326: 'glider-producing switch engine',
};
