// What the three languages' sentences are built from.
import { formatCount as formatCountIn } from '@recreo/elements/life';
import { formatNumber, language } from '@recreo/ui';
import type { Edges } from '../universe';

/** A universe to describe. The endless plane's size goes unsaid. */
export interface Described {
  readonly width?: number;
  readonly height?: number;
  readonly edges: Edges;
  readonly rule: string;
}

export const formatCount = (count: bigint | number | string): string =>
  formatCountIn(count, language());

export function describeUniverse(universe: Described, names: Record<Edges, string>): string {
  const { width = 0, height = 0, edges, rule } = universe;
  const size = edges === 'endless' ? [] : [`${formatNumber(width)} × ${formatNumber(height)}`];
  return [...size, names[edges], rule].join(' · ');
}

/**
 * What a canonical rule says. Its two lists are in words, such as "3 or 6", and either may be empty.
 * A rule that goes by more than counts has neither.
 */
export function partsOf(rule: string) {
  const list = new Intl.ListFormat(language(), { type: 'disjunction' });
  const { birth, survival = '' } =
    (
      /^B(?<birth>\d*)\/S(?<survival>\d*)[HV]?$/.exec(rule) ??
      /^(?<survival>\d*)\/(?<birth>\d*)\//.exec(rule)
    )?.groups ?? {};
  const isMap = rule.startsWith('MAP');
  const states = (isMap ? /^MAP(?:.{6}|.{22}|.{86})\/(\d+)$/ : /\/.*\/(\d+)/).exec(rule)?.[1];
  return {
    birth: birth === undefined ? undefined : list.format(birth.split('')),
    survival: list.format(survival.split('')),
    neighborhood: isMap ? undefined : (/[HV]$/.exec(rule)?.[0] as 'H' | 'V' | undefined),
    states: Number(states ?? 2),
  };
}
