import { faults } from './faults';
import { latency } from './latency';
import { load } from './load';
import { turns } from './turns';

export const benchmarks = [latency, load, turns, faults];
