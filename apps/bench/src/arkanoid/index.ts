import type { Benchmark } from '../harness/benchmark';
import { importCost } from '../harness/bundle-size';
import { target } from '../harness/report';
import { worstCost } from './cost';
import { debianPlay, debianSets, debianWins } from './debian';
import { memory } from './memory';
import { ticks } from './ticks';
import { wins } from './wins';

const size: Benchmark = {
  name: 'size',
  about: 'what initialize and step add to an app, built-in levels included',
  run() {
    const cost = importCost('@recreo/arkanoid', ['initialize', 'step']);
    target('minified and gzipped', cost, 'kB', { under: 10 });
  },
};

export const benchmarks: readonly Benchmark[] = [
  ticks,
  worstCost,
  memory,
  size,
  wins,
  debianSets,
  debianPlay,
  debianWins,
];
