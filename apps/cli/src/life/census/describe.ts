// A census for people.
import { OBJECT_NAMES, type Census, type Finds } from '@recreo/life/census';
import { sizeOf } from '@recreo/simulate/internal';
import { oneLine } from '../../common/errors';
import { countOf, formatNumber } from '../../common/output';
import type { Results } from './results-file';

/** An object that was found at most this often is shown with its seeds. */
const RARE = 10;

/** A longer apgcode pushes aside only the rest of its own line. */
const CODE_WIDTH = 20;

const NOTES: Readonly<Record<string, string>> = {
  unsettled: 'did not settle within --max-generations and --max-population',
  unnamed: 'too large for an apgcode, or held up by an edge',
};

export function describeResults(results: Results): string {
  const { settings, first, last, searched, objects } = results;
  const { rule, seed, soups } = settings;
  const state = searched < sizeOf(results) ? 'interrupted after ' : '';
  const shard =
    sizeOf(results) === soups || searched === 0 ? '' : ` (${first} to ${last} of ${soups})`;
  const title = `${rule}: ${state}${countOf(searched, 'soup')}${shard} from seed ${seed}`;
  return `${oneLine(title)}\n\n${describeFinds(objects, rule)}`;
}

export function describeCensus(census: Census, rule: string): string {
  const finds = Object.entries(census).map(
    ([code, count]) => [code, { count, seeds: [] }] as const,
  );
  return describeFinds(Object.fromEntries(finds), rule);
}

function describeFinds(finds: Finds, rule: string): string {
  const rows = Object.entries(finds);
  if (rows.length === 0) return 'Nothing is left.';
  const width = formatNumber(rows[0]![1].count).length;
  const lines = rows.map(([code, { count, seeds }]) => {
    const name = NOTES[code] ?? (rule === 'B3/S23' ? OBJECT_NAMES[code] : undefined);
    const isNotable = seeds.length > 0 && (count <= RARE || code in NOTES);
    const notes = [name ?? [], isNotable ? `in ${oneLine(seeds.join(' '))}` : []].flat();
    return `${formatNumber(count).padStart(width)}  ${code.padEnd(CODE_WIDTH)}  ${notes.join(', ')}`;
  });
  return lines.map((line) => line.trimEnd()).join('\n');
}
