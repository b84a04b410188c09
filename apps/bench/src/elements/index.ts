import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { figure, target, type Benchmark } from '../harness/benchmark';

/** The most that each entry may cost, in kilobytes. */
const LIMITS = { samegame: 25, tetris: 25, versus: 25, minesweeper: 25, arkanoid: 25, life: 40 };

const size: Benchmark = {
  name: 'size',
  about: 'what an app gains by importing an element, engine included, minified and gzipped',
  run() {
    for (const [entry, limit] of Object.entries(LIMITS)) {
      const { eager, lazy } = costOf(`import '@recreo/elements/${entry}';`);
      target(entry, eager, 'kB', { under: limit });
      figure('  its solver, worker and sound, at their first use', lazy, 'kB');
    }
    figure('the root import', costOf("export * from '@recreo/elements';").eager, 'kB');
  },
};

export const benchmarks = [size];

/** The kilobytes that load with an app of this text, and those that `import()` brings later. */
function costOf(contents: string): { eager: number; lazy: number } {
  const here = fileURLToPath(new URL('.', import.meta.url));
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: here },
    absWorkingDir: here,
    // Without this, esbuild would follow the workspace's `paths` to the source.
    tsconfigRaw: {},
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    outdir: '.',
    write: false,
    metafile: true,
    logLevel: 'error',
  });
  const eager = new Set(['stdin.js']);
  for (const name of eager) {
    for (const { path, kind } of metafile.outputs[name]!.imports) {
      if (kind === 'import-statement') eager.add(path);
    }
  }
  const kilobytes = (isEager: boolean) => {
    const files = outputFiles.filter(({ path }) => eager.has(basename(path)) === isEager);
    return gzipSync(files.map(({ text }) => text).join(''), { level: 9 }).length / 1000;
  };
  return { eager: kilobytes(true), lazy: kilobytes(false) };
}
