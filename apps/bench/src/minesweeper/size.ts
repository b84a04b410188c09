import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import type { Benchmark } from '../harness/benchmark';
import { importCost } from '../harness/bundle-size';
import { figure } from '../harness/report';

const PLAYING = ['initialize', 'step', 'view', 'status'];

export const size: Benchmark = {
  name: 'size',
  about: 'what an import adds to an app, minified and gzipped',
  run() {
    const withNoGuess = bundledBytes((code) => code);
    const without = bundledBytes((code) =>
      code.replace(/if \(state\.noGuess\) removeGuesses\(.*/, ''),
    );
    figure(PLAYING.join(', '), importCost('@recreo/minesweeper', PLAYING), 'kB');
    figure('of which no-guess deals', withNoGuess - without, 'bytes');
    figure('engine', importCost('@recreo/minesweeper', ['engine']), 'kB');
    figure('probabilities', importCost('@recreo/minesweeper/solver', ['probabilities']), 'kB');
    figure('nextMoves', importCost('@recreo/minesweeper/solver', ['nextMoves']), 'kB');
  },
};

/** Bundles the imports of a playing app, lets `edit` cut a call, and shakes off what that leaves. */
function bundledBytes(edit: (code: string) => string): number {
  const bundle = (contents: string, minify: boolean) =>
    buildSync({
      stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
      tsconfigRaw: {},
      bundle: true,
      minify,
      format: 'esm',
      write: false,
    }).outputFiles[0]!.text;
  const code = bundle(`export { ${PLAYING.join(', ')} } from '@recreo/minesweeper';`, false);
  return gzipSync(bundle(edit(code), true), { level: 9 }).length;
}
