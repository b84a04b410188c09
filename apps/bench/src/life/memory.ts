import { CLASSICS, initialize, step } from '@recreo/life';
import type { Benchmark } from '../harness/benchmark';
import { figure, target } from '../harness/report';
import { checkEqual, fromDist, runProgram, runRecreo, withFolder, type Job } from './processes';
import { asGoodAsOpen, soupJob } from './soup';

const SIDE = 5120;
const CAP = 256;
const NO_CAP = 4096;

export const memory: Benchmark = {
  name: 'memory',
  about: `a ${SIDE} × ${SIDE} soup on the plane, by the command with --max-memory ${CAP} and ${NO_CAP}`,
  run: () =>
    withFolder((folder) => {
      const job = soupJob(folder, 'B3/S23', SIDE);
      const expected = runRecreo(soupJob(folder, asGoodAsOpen(SIDE), SIDE)).population;
      for (const maxMemory of [CAP, NO_CAP]) {
        const { population, processSeconds, megabytes } = runCommand({ ...job, maxMemory });
        checkEqual(`With ${maxMemory} MB`, population, expected);
        figure(`With ${maxMemory} MB, time`, processSeconds, 's');
        figure(`With ${maxMemory} MB, peak of the process`, megabytes ?? 'needs GNU time', 'MB');
      }
      figure("Population, equal to a wide grid's in both", Number(expected));
    }),
};

export const dropped: Benchmark = {
  name: 'dropped',
  about: 'a thousand acorns run to their end and dropped, in one loop that never yields',
  run() {
    const peakOver = (universes: number) => {
      let peak = 0;
      for (let i = 0; i < universes; i++) {
        step(initialize({ pattern: CLASSICS.acorn }), { type: 'tick', count: 5206 });
        peak = Math.max(peak, process.memoryUsage.rss() / 2 ** 20);
      }
      return peak;
    };
    const [early, late] = [peakOver(200), peakOver(800)];
    figure('Peak over the first 200', early, 'MB');
    figure('Peak over the other 800', late, 'MB');
    target('Growth', late / early, '×', { under: 1.25 });
  },
};

function runCommand({ file, generations, maxMemory }: Job) {
  const flags = ['--generations', generations, '--max-memory', maxMemory, '--json'];
  const args = [fromDist('../../cli/dist/main.js'), 'life', 'run', file, ...flags];
  const { stdout, ...whole } = runProgram(process.execPath, args);
  return { ...whole, ...(JSON.parse(stdout) as { population: string }) };
}
