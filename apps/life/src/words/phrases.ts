// What the three languages' sentences are built from.
import { formatNumber, language } from '@recreo/ui/legacy';
import type { Edges } from '../universe';

/** A universe to describe. The endless plane's size goes unsaid. */
export interface Described {
  readonly width?: number;
  readonly height?: number;
  readonly edges: Edges;
  readonly rule: string;
}

/** From here on, a count has too many digits for its place. */
const TOO_LONG = 1e10;

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** A count in full, or in the form 1.23 × 10¹⁵. */
export function formatCount(count: bigint | number | string): string {
  const value = Number(count);
  if (value < TOO_LONG) return formatNumber(value);
  const [mantissa = '', exponent = ''] = value.toExponential(2).split('e+');
  const power = exponent.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  return `${formatNumber(Number(mantissa), 2)} × 10${power}`;
}

export function describeUniverse(universe: Described, names: Record<Edges, string>): string {
  const { width = 0, height = 0, edges, rule } = universe;
  const size = edges === 'endless' ? [] : [`${formatNumber(width)} × ${formatNumber(height)}`];
  return [...size, names[edges], rule].join(' · ');
}

/** The two lists of a rule such as `B36/S23` in words: "3 or 6", "2 or 3". Either may be empty. */
export function countsOf(rule: string): { readonly birth: string; readonly survival: string } {
  const list = new Intl.ListFormat(language(), { type: 'disjunction' });
  const [birth = '', survival = ''] = rule
    .split('/')
    .map((half) => list.format(half.match(/\d/g) ?? []));
  return { birth, survival };
}
