import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import type { Benchmark } from './benchmark';
import { target } from './report';

/** The kilobytes, minified and gzipped, that an app gains by importing `names` from `module`. */
export function importCost(module: string, names: readonly string[]): number {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `export { ${names.join(', ')} } from ${JSON.stringify(module)};`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    // Without this, esbuild would follow the workspace's `paths` to the source.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0]!.contents, { level: 9 }).length / 1000;
}

/** What an app that only plays `game` gains, against a limit in kilobytes. */
export function importBenchmark(game: string, limit: number): Benchmark {
  return {
    name: 'size',
    about: 'what an app gains by importing initialize and step, minified and gzipped',
    run() {
      const cost = importCost(`@recreo/${game}`, ['initialize', 'step']);
      target('initialize and step', cost, 'kB', { under: limit });
    },
  };
}
