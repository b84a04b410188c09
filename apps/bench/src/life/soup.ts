import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatPattern, initialize, toPattern } from '@recreo/life';
import type { Benchmark } from '../harness/benchmark';
import { figure, target } from '../harness/report';
import { askGolly, hasGolly, timeGolly } from './golly';
import { checkEqual, race, runRecreo, withFolder, type Job, type Measure } from './processes';

const SIDE = 2048;
const GENERATIONS = 1024;

/** Life on a grid too wide for anything in a soup of this side to reach its edge. */
export const asGoodAsOpen = (side: number): string => `B3/S23:P${side + 2 * GENERATIONS}`;

/** Writes a soup under `rule`, which says what lies around it, and gives the job of running it. */
export function soupJob(folder: string, rule: string, side = SIDE): Job {
  const file = join(folder, `${rule.replace(/\W/g, '')}.rle`);
  const cells = toPattern(initialize({ width: side, height: side, density: 0.5, seed: 'soup' }));
  writeFileSync(file, formatPattern({ ...cells, rule }));
  return { file, generations: GENERATIONS, maxMemory: 2048 };
}

const rateOf = ({ seconds }: Measure) => (SIDE * SIDE * GENERATIONS) / seconds / 1e9;

export const soup: Benchmark = {
  name: 'soup',
  about: `a ${SIDE} × ${SIDE} soup for ${GENERATIONS} generations, beside QuickLife on the open plane`,
  run: () =>
    withFolder((folder) => {
      const unit = 'billion cells a second';
      for (const rule of [`B3/S23:T${SIDE}`, `B36/S23:P${SIDE}`]) {
        figure(`Recreo, ${rule}`, rateOf(runRecreo(soupJob(folder, rule))), unit);
      }
      if (!hasGolly()) return;

      const [grid, open] = [soupJob(folder, `B3/S23:P${SIDE}`), soupJob(folder, 'B3/S23')];
      const [ours, theirs] = race(
        () => runRecreo(grid),
        () => timeGolly('QuickLife', open, GENERATIONS),
      );
      // The two timed runs differ at the edges, so each is checked against the other program.
      checkEqual('On the grid', ours.population, askGolly('QuickLife', grid));
      const wide = runRecreo(soupJob(folder, asGoodAsOpen(SIDE)));
      checkEqual('In the open', wide.population, askGolly('QuickLife', open));

      figure(`Recreo, B3/S23:P${SIDE}`, rateOf(ours), unit);
      figure('QuickLife, B3/S23', rateOf(theirs), unit);
      figure('Population on the grid, equal in both', Number(ours.population));
      figure('Population in the open, equal in both', Number(wide.population));
      target('Recreo ÷ QuickLife', rateOf(ours) / rateOf(theirs), '×', { atLeast: 5 });
    }),
};
