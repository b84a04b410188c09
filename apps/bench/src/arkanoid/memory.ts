import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { figure, formatNumber, type Benchmark } from '../harness/benchmark';
import { inRepository, withFolder } from '../harness/system';
import { LARGE_FILES } from './large-files';

const TOOL = inRepository('apps/bench/dist/arkanoid/level-file.tool.js');

export const memory: Benchmark = {
  name: 'memory',
  about: 'the peak memory of parseLevels over an idle process, on files at its limits',
  run: () =>
    withFolder((folder) => {
      const path = join(folder, 'levels');
      const tool = (job: string, name: string) =>
        execFileSync(process.execPath, [TOOL, job, name, path], { encoding: 'utf8' });
      for (const name of Object.keys(LARGE_FILES)) {
        tool('write', name);
        const [outcome, bytes] = JSON.parse(tool('read', name)) as [string, number];
        const { size } = statSync(path);
        const against = `${formatNumber(bytes / size)} times its ${formatNumber(size / 1e6)} MB`;
        figure(`${name}: ${outcome}`, bytes / 1e6, `MB, ${against}`);
      }
    }),
};
