import { figure, type Benchmark } from '../harness/benchmark';
import { bundle, bundledBytes, importCost } from '../harness/bundle-size';

const PLAYING = ['initialize', 'step', 'view', 'status'];

export const size: Benchmark = {
  name: 'size',
  about: 'what an import adds to an app, minified and gzipped',
  run() {
    const code = bundle(`export { ${PLAYING.join(', ')} } from '@recreo/minesweeper';`, false);
    const withNoGuess = bundledBytes(code);
    // Bundling again drops all that only this call reached.
    const without = bundledBytes(code.replace(/if \(state\.noGuess\) removeGuesses\(.*/, ''));
    figure(PLAYING.join(', '), importCost('@recreo/minesweeper', PLAYING), 'kB');
    figure('of which no-guess deals', withNoGuess - without, 'bytes');
    figure('engine', importCost('@recreo/minesweeper', ['engine']), 'kB');
    figure('probabilities', importCost('@recreo/minesweeper/solver', ['probabilities']), 'kB');
    figure('nextMoves', importCost('@recreo/minesweeper/solver', ['nextMoves']), 'kB');
  },
};
