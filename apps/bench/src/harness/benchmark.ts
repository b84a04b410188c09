/** One measurement, which prints its figures with `figure` and `target`. */
export interface Benchmark {
  /** What `--only` calls it. */
  readonly name: string;
  /** What is measured and how, in a line. */
  readonly about: string;
  /** A benchmark that takes many minutes runs only when `--only` names it. */
  readonly slow?: boolean;
  run(): void | Promise<void>;
}

const LABEL_WIDTH = 52;

/** A number to three significant digits, or whole if it has more than that before the point. */
export function formatNumber(value: number): string {
  const digits = Math.abs(value) < 1000 ? { maximumSignificantDigits: 3 } : undefined;
  return (digits ? value : Math.round(value)).toLocaleString('en', digits);
}

/** Prints a line of a benchmark's results. */
export function figure(label: string, value: number | string, unit = ''): void {
  const text = typeof value === 'number' ? formatNumber(value) : value;
  console.log(`  ${label.padEnd(LABEL_WIDTH)}${text.padStart(16)} ${unit}`.trimEnd());
}

/** Prints a figure beside its goal. A miss makes the run exit with 1. */
export function target(
  label: string,
  value: number,
  unit: string,
  goal: { readonly atLeast: number } | { readonly under: number },
): void {
  const [met, wanted] =
    'atLeast' in goal
      ? [value >= goal.atLeast, `at least ${formatNumber(goal.atLeast)}`]
      : [value < goal.under, `under ${formatNumber(goal.under)}`];
  figure(label, value, `${unit}  (${wanted}: ${met ? 'met' : 'MISSED'})`);
  if (!met) process.exitCode = 1;
}

/** Says that a peer is not on this machine, and how to get it. */
export function missingPeer(program: string, debianPackage: string): void {
  console.log(`  ${program} was not found, so there is no comparison. Install ${debianPackage}.`);
}
