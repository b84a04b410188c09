import { language } from '@recreo/ui';
import { t } from '../words';

/** A rule in its canonical form, in words. One that goes by more than counts has no lists of them. */
export function describeRule(rule: string): string {
  const words = t().ruleMeaning;
  if (rule === 'WireWorld' || rule === 'Langtons-Ant') return words[rule];
  if (/^W\d+$/.test(rule)) return words.wolfram;
  const [, range, stated] = /^R(\d+),C(\d+)/.exec(rule) ?? [];
  if (range)
    return [words.range(range), ...(stated === '0' ? [] : [words.dying(Number(stated) - 2)])].join(
      ' ',
    );
  const list = (counts = '') =>
    new Intl.ListFormat(language(), { type: 'disjunction' }).format(counts.split(''));
  const lists =
    /^B(?<birth>\d*)\/S(?<survival>\d*)[HV]?$/.exec(rule) ??
    /^(?<survival>\d*)\/(?<birth>\d*)\//.exec(rule);
  const { birth, survival } = lists?.groups ?? {};
  const isMap = rule.startsWith('MAP');
  const states = (isMap ? /^MAP(?:.{6}|.{22}|.{86})\/(\d+)$/ : /\/.*\/(\d+)/).exec(rule)?.[1];
  const dying = Number(states ?? 2) - 2;
  const neighborhood = isMap ? undefined : (/[HV]$/.exec(rule)?.[0] as 'H' | 'V' | undefined);
  return [
    lists ? words.counts(list(birth), list(survival)) : words.byArrangement,
    ...(neighborhood ? [words.neighborhoods[neighborhood]] : []),
    ...(dying > 0 ? [words.dying(dying)] : []),
  ].join(' ');
}
