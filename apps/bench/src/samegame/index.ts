import { solverBenchmarks } from './solver';
import { scaleBenchmark, stepBenchmark } from './step';

export const benchmarks = [stepBenchmark, scaleBenchmark, ...solverBenchmarks];
