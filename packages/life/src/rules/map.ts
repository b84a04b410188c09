// MAP rules spell their table out in base 64. The length tells the neighbourhood.
import type { Refuse, Rule } from '../rule';
import { CENTER, NEIGHBORHOODS, TABLE_SIZE, tabulate } from './neighborhood';

const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const DIGIT_BITS = 6;

const FORMS = [
  { length: 86, neighbors: NEIGHBORHOODS[''] },
  { length: 22, neighbors: NEIGHBORHOODS.H },
  { length: 6, neighbors: NEIGHBORHOODS.V },
];

/** Reads what follows `MAP`: the table, and for a Generations rule a slash and the number of states. */
export function parseMap(text: string, refuse: Refuse): Rule {
  for (const { length, neighbors } of FORMS) {
    const form = new RegExp(`^([A-Za-z\\d+/]{${length}})(?:==)?(?:/(\\d+))?$`);
    const [, digits, states] = form.exec(text) ?? [];
    if (!digits) continue;
    const table = tabulate((square) => bitAt(digits, gather(square, neighbors | CENTER)));
    const name = `MAP${digits}${states ? `/${Number(states)}` : ''}`;
    return { name, states: Number(states ?? 2), isGenerations: states !== undefined, table };
  }
  throw refuse('expected 86, 22 or 6 digits of base 64 after MAP');
}

/** The bits of `square` that are in `mask`, closed up. */
function gather(square: number, mask: number): number {
  let index = 0;
  for (let bit = TABLE_SIZE / 2; bit > 0; bit >>= 1) {
    if (mask & bit) index = 2 * index + (square & bit ? 1 : 0);
  }
  return index;
}

function bitAt(digits: string, index: number): boolean {
  const digit = BASE_64.indexOf(digits.charAt(Math.floor(index / DIGIT_BITS)));
  return ((digit >> (DIGIT_BITS - 1 - (index % DIGIT_BITS))) & 1) === 1;
}
