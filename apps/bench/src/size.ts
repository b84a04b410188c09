import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { figure, target, type Benchmark } from './harness/benchmark';
import { folderNamedBy, inRepository } from './harness/system';

/** The most that `initialize` and `step` may cost, in kilobytes. */
const ENGINES = { samegame: 5, tetris: 8, minesweeper: 8, arkanoid: 10, life: 40 };

/** The most that they may have grown by since the release. */
const growthOf = (id: string) => ({ arkanoid: 2.5, life: 3 })[id] ?? 1.5;

/** The most that each entry of the elements may cost. */
const ELEMENTS = { samegame: 25, tetris: 25, versus: 25, minesweeper: 25, arkanoid: 25, life: 40 };

const engines: Benchmark = {
  name: 'engines',
  about: 'what an import adds to an app, minified and gzipped, beside a checkout in RECREO_RELEASE',
  run() {
    const release = folderNamedBy('RECREO_RELEASE');
    const costOf = (names: string, from: string) =>
      measure(`export { ${names} } from ${JSON.stringify(from)};`).eager;
    for (const [id, limit] of Object.entries(ENGINES)) {
      const cost = costOf('initialize, step', `@recreo/${id}`);
      target(`${id}: initialize and step`, cost, 'kB', { under: limit });
      if (release) {
        const before = costOf('initialize, step', join(release, 'packages', id, 'dist/index.js'));
        target('  more than the release', cost - before, 'kB', { under: growthOf(id) });
      }
      figure('  engine', costOf('engine', `@recreo/${id}`), 'kB');
      if (id !== 'life') figure('  player', costOf('player', `@recreo/${id}/solver`), 'kB');
    }
  },
};

const elements: Benchmark = {
  name: 'elements',
  about: 'what an element adds to an app, engine included, minified and gzipped',
  run() {
    for (const [entry, limit] of Object.entries(ELEMENTS)) {
      const { eager, lazy } = measure(`import '@recreo/elements/${entry}';`);
      target(entry, eager, 'kB', { under: limit });
      figure('  its solver, room, sound and so on, at their first use', lazy, 'kB');
    }
    figure('the root import', measure("export * from '@recreo/elements';").eager, 'kB');
  },
};

const client: Benchmark = {
  name: 'client',
  about: 'what the client of a room adds to an app, minified and gzipped',
  run() {
    target('@recreo/net', measure("export * from '@recreo/net';").eager, 'kB', { under: 5 });
  },
};

export const benchmarks = [engines, elements, client];

/** The kilobytes that load with an app of this text, and those that `import()` brings later. */
function measure(contents: string): { eager: number; lazy: number } {
  const here = inRepository('apps/bench');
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
