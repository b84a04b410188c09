// Larger than Life, whose rules give one interval of counts for birth and one for survival, and its
// wider family HROT (higher-range outer-totalistic), whose rules list any counts.
import {
  countsOf,
  fillsSpace,
  intervalsOf,
  type Counting,
  type Interval,
} from '../counts/counting';
import { parseNeighborhood } from './neighborhoods';
import type { Refuse, Traits } from './traits';

/** A rule that counts the live cells within some range. */
export interface RangeRule extends Traits {
  readonly kind: 'range';
  readonly counting: Counting;
}

/** Golly's and MCell's, then Kellie Evans's, then Catagolue's. The last two count the centre. */
const INTERVAL_FORMS = [
  /^R(?<r>\d+),C(?<c>\d+),M(?<m>[01]),S(?<s>\d+)\.\.(?<t>\d+),B(?<a>\d+)\.\.(?<b>\d+)(?:,N(?<n>.+))?$/,
  /^(?<r>\d+),(?<a>\d+),(?<b>\d+),(?<s>\d+),(?<t>\d+)$/,
  /^(?:G(?<c>\d+))?R(?<r>\d+)B(?<a>\d+)T(?<b>\d+)S(?<s>\d+)T(?<t>\d+)$/,
];

const LIST_FORM = /^R(?<r>\d+),C(?<c>\d+),S(?<s>[-,\d]*),B(?<b>[-,\d]*?)(?:,N(?<n>.+))?$/;

/** Reads a rule in any of these notations, or gives nothing if it is of another family. */
export function parseRangeRule(typed: string, refuse: Refuse): RangeRule | undefined {
  const text = typed.toUpperCase();
  const intervals = INTERVAL_FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  if (intervals) return readIntervals(intervals, refuse);
  const lists = LIST_FORM.exec(text)?.groups;
  if (lists) return readLists(lists, refuse);
  if (!/^R\d+,/.test(text)) return undefined;
  throw refuse('expected a rule such as R5,C0,M1,S34..58,B34..45,NM or R2,C0,S6-9,11,B7-8');
}

type Fields = Partial<Record<string, string>>;

function readIntervals(fields: Fields, refuse: Refuse): RangeRule {
  const { m = '1', n = 'M' } = fields;
  const survival: Interval = [Number(fields.s), Number(fields.t)];
  const birth: Interval = [Number(fields.a), Number(fields.b)];
  // The limits of this notation are those of the whole neighbourhood, even where it has no centre.
  const slack = 1 - Number(m);
  const counting = readCounting({ ...fields, m, n }, [birth], [survival], slack, refuse);
  const name = `${prefixOf(fields, counting)},M${m},S${survival.join('..')},B${birth.join('..')},N${n}`;
  return ruleOf(name, counting, refuse);
}

function readLists(fields: Fields, refuse: Refuse): RangeRule {
  const { s = '', b = '', n = 'M' } = fields;
  const counting = readCounting(
    { ...fields, n },
    parseList(b, refuse),
    parseList(s, refuse),
    0,
    refuse,
  );
  const { least } = counting;
  const lists = `S${formatList(counting.survival, least)},B${formatList(counting.birth, least)}`;
  return ruleOf(
    `${prefixOf(fields, counting)},${lists}${n === 'M' ? '' : `,N${n}`}`,
    counting,
    refuse,
  );
}

const prefixOf = ({ r }: Fields, { states }: Counting) =>
  `R${Number(r)},C${states > 2 ? states : 0}`;

function parseList(list: string, refuse: Refuse): Interval[] {
  return list
    .split(',')
    .filter(Boolean)
    .map((item) => {
      const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(item) ?? [];
      if (!first) throw refuse(`expected a count or an interval such as 6-9, not ${item}`);
      return [Number(first), Number(last)];
    });
}

function formatList(counts: Uint8Array, least: number): string {
  return intervalsOf(counts)
    .map(([first, last]) => (first === last ? first + least : `${first + least}-${last + least}`))
    .join();
}

function readCounting(
  { r, c = '0', m, n }: Fields,
  birth: readonly Interval[],
  survival: readonly Interval[],
  slack: number,
  refuse: Refuse,
): Counting {
  const states = Math.max(2, Number(c));
  const neighborhood = parseNeighborhood(
    n!,
    { range: Number(r), states, countsSelf: m === '1' },
    refuse,
  );
  const { least, most, empty } = countsOf(neighborhood);
  const mark = (intervals: readonly Interval[]) => {
    const counts = new Uint8Array(most - least + 1);
    for (const [first, last] of intervals) {
      if (first > last || last > most + slack)
        throw refuse(`expected counts from 0 to ${most + slack}, with the lower one first`);
      counts.fill(1, Math.max(0, first - least), Math.max(0, last - least + 1));
    }
    return counts;
  };
  return { ...neighborhood, states, least, empty, birth: mark(birth), survival: mark(survival) };
}

function ruleOf(name: string, counting: Counting, refuse: Refuse): RangeRule {
  const { states } = counting;
  const hasB0 = fillsSpace(counting);
  if (hasB0 && states > 2) throw refuse('a rule of more than two states cannot have B0');
  return { kind: 'range', name, states, hasB0, hasStateSquares: true, counting };
}
