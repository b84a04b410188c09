// What the three languages' sentences are built from.
import { formatCount as formatCountIn } from '@recreo/elements/life-extended';
import { formatNumber, language } from '@recreo/ui';
import { roomIn, type Edges, type Size } from '../edges';
import type { Universe } from '../universe';

/** A universe to describe. The endless plane's size goes unsaid. */
export type Described = Omit<Universe, keyof Size> & Partial<Size>;

export const formatCount = (count: bigint | number | string): string =>
  formatCountIn(count, language());

/** Only a rule with a neighbourhood of its own is longer, by up to a page of digits. */
const LONGEST_RULE = 100;

export function describeUniverse(universe: Described, names: Record<Edges, string>): string {
  const { width = 0, height = 0, edges, rule } = universe;
  const room = roomIn({ ...universe, width, height });
  const side = (length: number) => (length === Infinity ? '∞' : formatNumber(length));
  const size = edges === 'endless' ? [] : [`${side(room.width)} × ${side(room.height)}`];
  return [
    ...size,
    names[edges],
    rule.length > LONGEST_RULE ? `${rule.slice(0, LONGEST_RULE)}…` : rule,
  ].join(' · ');
}
