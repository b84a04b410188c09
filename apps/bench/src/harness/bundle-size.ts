import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { target, type Benchmark } from './benchmark';

/** The code of an app whose text is `contents`, with all that it imports. */
export function bundle(contents: string, minify: boolean): string {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    // Without this, esbuild would follow the workspace's `paths` to the source.
    tsconfigRaw: {},
    bundle: true,
    minify,
    format: 'esm',
    write: false,
  });
  return outputFiles[0]!.text;
}

/** The bytes of such an app, minified and gzipped. */
export const bundledBytes = (contents: string): number =>
  gzipSync(bundle(contents, true), { level: 9 }).length;

/** The kilobytes that an app gains by importing `names` from `module`. */
export const importCost = (module: string, names: readonly string[]): number =>
  bundledBytes(`export { ${names.join(', ')} } from ${JSON.stringify(module)};`) / 1000;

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
