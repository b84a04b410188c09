import type { Benchmark } from '../harness/benchmark';
import { chaos, families, single, torus } from './chaos';
import { gollySteps, hashLife, switching } from './hashlife';
import { dropped, memory } from './memory';
import { size } from './size';

export const benchmarks: readonly Benchmark[] = [
  chaos,
  single,
  torus,
  families,
  hashLife,
  switching,
  memory,
  dropped,
  size,
  gollySteps,
];
