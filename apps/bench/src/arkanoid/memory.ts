import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { figure, formatNumber, type Benchmark } from '../harness/benchmark';
import { LARGE_FILES } from './large-files';

// The benchmarks are bundled into the root of `dist`.
const TOOL = fileURLToPath(new URL('arkanoid/level-file.tool.js', import.meta.url));

export const memory: Benchmark = {
  name: 'memory',
  about: 'the peak memory of parseLevels over an idle process, on files at its limits',
  run() {
    const folder = mkdtempSync(join(tmpdir(), 'recreo-bench-'));
    const path = join(folder, 'levels');
    const tool = (job: string, name: string) =>
      execFileSync(process.execPath, [TOOL, job, name, path], { encoding: 'utf8' });
    try {
      for (const name of Object.keys(LARGE_FILES)) {
        tool('write', name);
        const { outcome, bytes } = JSON.parse(tool('read', name)) as {
          outcome: string;
          bytes: number;
        };
        const { size } = statSync(path);
        const against = `${formatNumber(bytes / size)} times its ${formatNumber(size / 1e6)} MB`;
        figure(`${name}: ${outcome}`, bytes / 1e6, `MB, ${against}`);
      }
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};
