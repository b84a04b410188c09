/** One measurement, which prints its figures with the functions of `report.ts`. */
export interface Benchmark {
  /** What `--only` calls it. */
  readonly name: string;
  /** What is measured and how, in a line. */
  readonly about: string;
  /** A benchmark that takes many minutes runs only when `--only` names it. */
  readonly slow?: boolean;
  run(): void | Promise<void>;
}
