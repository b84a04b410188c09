import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatPattern, initialize, toPattern } from '@recreo/life';
import type { Job } from './processes';

/** Enough that no program has to collect garbage. */
export const MAX_MEMORY = 2048;

/** Writes a square soup under `rule`, which says what lies around it, and gives the job of running it. */
export function soupJob(folder: string, rule: string, side: number, generations: number): Job {
  const file = join(folder, `${side}-${rule.replace(/\W/g, '')}.rle`);
  const cells = toPattern(initialize({ width: side, height: side, density: 0.5, seed: 'soup' }));
  writeFileSync(file, formatPattern({ ...cells, rule }));
  return { file, generations, maxMemory: MAX_MEMORY };
}
