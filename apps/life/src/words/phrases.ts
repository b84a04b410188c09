// What the three languages' sentences are built from.
import { formatCount as formatCountIn } from '@recreo/elements/life-extended';
import { formatNumber, language } from '@recreo/ui';
import type { Edges, Size, Universe } from '../universe';

/** A universe to describe. The endless plane's size goes unsaid. */
export type Described = Omit<Universe, keyof Size> & Partial<Size>;

export const formatCount = (count: bigint | number | string): string =>
  formatCountIn(count, language());

export function describeUniverse(universe: Described, names: Record<Edges, string>): string {
  const { width = 0, height = 0, edges, rule } = universe;
  const size = edges === 'endless' ? [] : [`${formatNumber(width)} × ${formatNumber(height)}`];
  return [...size, names[edges], rule].join(' · ');
}
