import type { Benchmark } from '../harness/benchmark';
import { dropped, memory } from './memory';
import { gollySteps, plane } from './plane';
import { soup } from './soup';

export const benchmarks: readonly Benchmark[] = [soup, plane, memory, dropped, gollySteps];
