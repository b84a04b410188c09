import { CLASSICS, initialize, step } from '@recreo/life';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { withFolder } from '../harness/system';
import { checkEqual, runRecreo, soupJob, type Measure } from './processes';

const SIDE = 3072;
const GENERATIONS = 1024;
const CAP = 64;
const NO_CAP = 4096;

export const memory: Benchmark = {
  name: 'memory',
  about: `a ${SIDE} × ${SIDE} soup forced onto HashLife, with a maxMemory of ${CAP} and ${NO_CAP}`,
  run: () =>
    withFolder((folder) => {
      const job = soupJob(folder, 'B3/S23', SIDE, GENERATIONS);
      const onTiles = runRecreo(job);
      report('On tiles', onTiles);
      for (const maxMemory of [CAP, NO_CAP]) {
        const run = runRecreo({ ...job, maxMemory, hashLifeOnly: true });
        checkEqual(`With ${maxMemory} MB`, run.population, onTiles.population);
        report(`With ${maxMemory} MB`, run);
      }
      figure('Population, equal in all', Number(onTiles.population));
    }),
};

function report(name: string, { seconds, megabytes }: Measure): void {
  figure(`${name}, time`, seconds, 's');
  figure(`${name}, peak of the process`, megabytes ?? 'needs GNU time', 'MB');
}

export const dropped: Benchmark = {
  name: 'dropped',
  about:
    'a thousand acorns run for a million generations and dropped, in one loop that never yields',
  run() {
    const peakOver = (universes: number) => {
      let peak = 0;
      for (let i = 0; i < universes; i++) {
        step(initialize({ pattern: CLASSICS.acorn }), { type: 'tick', count: 2 ** 20 });
        peak = Math.max(peak, process.memoryUsage.rss() / 2 ** 20);
      }
      return peak;
    };
    const early = peakOver(200);
    const late = peakOver(800);
    figure('Peak over the first 200', early, 'MB');
    figure('Peak over the other 800', late, 'MB');
    target('Growth', late / early, '×', { under: 1.25 });
  },
};
