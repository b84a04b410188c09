import { figure, type Benchmark } from '../harness/benchmark';
import { importCost } from '../harness/bundle-size';

export const size: Benchmark = {
  name: 'size',
  about: 'what an app gains by importing initialize, step and render, minified and gzipped',
  run() {
    const kilobytes = importCost('@recreo/life', ['initialize', 'step', 'render']);
    figure('initialize, step and render', kilobytes, 'kB');
  },
};
