import type { TextInput } from '@recreo/core';
import { checkInteger, checkOptions, mistake } from '@recreo/core/authoring';
import { batchesOf, decode, MAX_ORDERS } from './batches';
import { checkField, checkRules } from './field';
import { checkProgress, checkShard, CLEAR_OPTIONS, WHOLE, type ClearOptions } from './options';
import { OrderTree, toOrder } from './orders';
import { parsePatterns } from './patterns';
import { createSearch } from './search';

/** What `perfectClearRate` is given. */
export interface PerfectClearRateOptions extends ClearOptions {
  /** The orders to try, as solution-finder writes them: `*p7`, `T,*p4`, `[^T]!` or a file of such. */
  readonly patterns: TextInput;
  /** The most failing orders to list: 100,000 by default. */
  readonly maxFailed?: number;
}

/** How often a field can be cleared. */
export interface PerfectClearRate {
  readonly solved: number;
  /** The different orders, of which only the pieces that a clear could use are counted. */
  readonly total: number;
  /** Orders that cannot clear it, sorted. */
  readonly failed: readonly string[];
  /** The rows that were to be cleared. */
  readonly lines: number;
}

/** How many of the orders that some patterns stand for can clear a field, and which cannot. */
export function perfectClearRate(options: PerfectClearRateOptions): PerfectClearRate {
  const given = checkOptions(options, [...CLEAR_OPTIONS, 'patterns', 'maxFailed']);
  const rules = checkRules(given.variant);
  if (given.patterns === undefined) {
    throw mistake('invalid-options', 'patterns', 'text such as *p7', given.patterns);
  }
  const patterns = parsePatterns(options.patterns, rules.letters);
  const field = checkField(rules, given, patterns[0]!.length);
  const maxFailed = checkInteger('maxFailed', given.maxFailed ?? 100_000, 0, MAX_ORDERS);
  const onProgress = checkProgress(given.onProgress);

  const base = rules.letters.length;
  const usable = patterns.map((pattern) => pattern.slice(0, field.pieces + Number(rules.hold)));
  const piecesOf = (code: number) => decode(code, base, usable[0]!.length);
  const batches = batchesOf(usable, base, checkShard(given.shard));
  const total = batches.reduce((sum, batch) => sum + batch.length, 0);

  const search = createSearch(field, WHOLE);
  const failed: string[] = [];
  let solved = 0;
  let decided = 0;
  for (const batch of batches) {
    const unsolved = new OrderTree();
    batch.forEach((code) => unsolved.add(toOrder(field, piecesOf(code))));
    search(piecesOf(batch[0]!), {
      visit(tiling) {
        unsolved.removeSolved(tiling);
        return unsolved.size === 0;
      },
      report: (done) => onProgress((decided + batch.length - unsolved.size * (1 - done)) / total),
    });
    for (const code of batch) {
      if (unsolved.size === 0 || failed.length === maxFailed) break;
      const pieces = piecesOf(code);
      if (!unsolved.has(toOrder(field, pieces))) continue;
      failed.push(pieces.map((piece) => rules.letters[piece]).join(''));
    }
    solved += batch.length - unsolved.size;
    decided += batch.length;
    onProgress(decided / total);
  }
  return { solved, total, failed: failed.sort(), lines: field.lines };
}
