// The two ways to write a rule. Most list the counts of neighbours for birth and survival: `B3/S23`,
// `23/3`, `B2/S34H`, Hensel's isotropic `B2-a/S12`, and the Generations rule `345/2/4`. A MAP gives its table.
import { countBits } from '../bits';
import {
  CENTER,
  createRule,
  isArrangedAs,
  lettersFor,
  NEIGHBORHOODS,
  TABLE_SIZE,
  type BinaryRule,
  type Suffix,
} from './table';
import type { Refuse } from './traits';

/** For each count that a list names, its letters in order, or `ALL`. */
type Conditions = ReadonlyMap<number, string>;

const ALL = '';

/** Without `B` and `S`, survival comes first. `#` stands for a list. */
const ORDERS = [
  '^b(?<birth>#)(?:[/_]?s|[/_]|$)(?<survival>#)$',
  '^s(?<survival>#)(?:[/_]?b|[/_]|$)(?<birth>#)$',
  '^(?<survival>#)[/_]b?(?<birth>#)$',
  '^(?<birth>#)[/_]s(?<survival>#)$',
];
const LIST = '(?:\\d-?[aceijknqrtwyz]*)*';

/** Where Golly, LifeViewer and Catagolue write the number of states. */
const STATES = [
  /^(?<lists>[^/]*\/[^/]*|b[^/]*s[^/]*)\/[cg]?(?<states>\d+)$/,
  /^g(?<states>\d+)\/?(?<lists>[bs].*)$/,
];

/** Reads a rule in lower case, or gives nothing if it is not in this notation. */
export function parseCounts(text: string, refuse: Refuse): BinaryRule | undefined {
  const suffix = (/[hv](?=$|\/[cg]?\d+$)/.exec(text)?.[0].toUpperCase() ?? '') as Suffix;
  const plain = text.replace(suffix.toLowerCase(), '');
  const { lists = plain, states } = firstMatch(STATES, plain) ?? {};
  const orders = ORDERS.map((order) => new RegExp(order.replaceAll('#', LIST)));
  const found = firstMatch(orders, lists);
  if (!found) return undefined;

  const birth = readList(found.birth!, suffix, refuse);
  const survival = readList(found.survival!, suffix, refuse);
  const born = formatList(birth);
  const survives = formatList(survival);
  const name = states ? `${survives}/${born}/${Number(states)}` : `B${born}/S${survives}`;
  return createRule(name + suffix, states, (square) => {
    const neighbors = square & NEIGHBORHOODS[suffix];
    const letters = (square & CENTER ? survival : birth).get(countBits(neighbors));
    return letters === ALL || (letters !== undefined && isArrangedAs(neighbors, letters));
  });
}

function firstMatch(forms: readonly RegExp[], text: string) {
  return forms.map((form) => form.exec(text)?.groups).find(Boolean);
}

/**
 * A count may come more than once, as in `33a`. As in Golly, only its first term can stand for all
 * its arrangements, and each later one adds its letters or, after a minus, takes them away.
 */
function readList(list: string, suffix: Suffix, refuse: Refuse): Conditions {
  const most = countBits(NEIGHBORHOODS[suffix]);
  const chosen: (string[] | undefined)[] = [];
  for (const [term, digit, minus, letters = ''] of list.matchAll(/(\d)(-?)(\D*)/g)) {
    const count = Number(digit);
    if (count > most) throw refuse(`expected counts from 0 to ${most}, as in B3/S23`);
    if (suffix && term !== digit) throw refuse('only a rule of eight neighbours can have letters');
    const known = lettersFor(count);
    const stray = Array.from(letters).find((letter) => !known.includes(letter));
    if (stray) throw refuse(`the letter ${stray} cannot follow ${count}`);
    const before = chosen[count] ?? (minus || !letters ? known : []);
    chosen[count] = known.filter((letter) =>
      letters.includes(letter) ? !minus : before.includes(letter),
    );
  }

  const conditions = new Map<number, string>();
  chosen.forEach((letters = [], count) => {
    if (letters.length === lettersFor(count).length) conditions.set(count, ALL);
    else if (letters.length > 0) conditions.set(count, letters.join(''));
  });
  return conditions;
}

/** Golly's canonical form takes the shorter of the letters and their negation, and the letters in a tie. */
function formatList(conditions: Conditions): string {
  return Array.from(conditions, ([count, letters]) => {
    const others = lettersFor(count).filter((letter) => !letters.includes(letter));
    return `${count}${others.length + 1 < letters.length ? `-${others.join('')}` : letters}`;
  }).join('');
}

// MAP rules spell their table out in base 64. The length tells the neighbourhood.

const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const DIGIT_BITS = 6;

const FORMS = [
  { length: 86, neighbors: NEIGHBORHOODS[''] },
  { length: 22, neighbors: NEIGHBORHOODS.H },
  { length: 6, neighbors: NEIGHBORHOODS.V },
];

/** Reads what follows `MAP`: the table, and for a Generations rule a slash and the number of states. */
export function parseMap(text: string, refuse: Refuse): BinaryRule {
  for (const { length, neighbors } of FORMS) {
    const form = new RegExp(`^([A-Za-z\\d+/]{${length}})(?:==)?(?:/(\\d+))?$`);
    const [, digits, states] = form.exec(text) ?? [];
    if (!digits) continue;
    const name = `MAP${digits}${states ? `/${Number(states)}` : ''}`;
    return createRule(name, states, (square) => bitAt(digits, gather(square, neighbors | CENTER)));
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

/**
 * Reads one of Wolfram's rules of one dimension, such as `W30`, or gives nothing. Each row is born
 * from the three cells above it and then stays, so the plane shows the whole history.
 */
export function parseWolfram(text: string, refuse: Refuse): BinaryRule | undefined {
  if (!/^w\d+$/i.test(text)) return undefined;
  const code = Number(text.slice(1));
  if (code > 254 || code % 2 === 1) throw refuse('expected an even number from 0 to 254 after W');
  return createRule(
    `W${code}`,
    undefined,
    (square) => !!(square & CENTER || (code >> (square >> 6)) & 1),
  );
}
