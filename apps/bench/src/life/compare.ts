import { figure, formatNumber, target } from '../harness/benchmark';
import { askGolly, timeGolly, type Setup } from './golly';
import { checkEqual, race, runRecreo, type Job, type Measure } from './processes';

/** A job, and how Golly's best user would run it. */
export interface Contest extends Setup {
  readonly name: string;
  readonly job: Job;
  /** Where Golly is much faster on other, similar work, that is what it is timed on. */
  readonly gollyJob?: Job;
  /** Where Golly would take minutes over the whole job, the generation at which they are compared. */
  readonly checkedAt?: number;
}

/** How many times as fast as Golly we are: in the generations alone, and in the whole process. */
export type Ratios = Record<'seconds' | 'processSeconds', number>;

/** Runs both programs, checks that they agree, and prints their times and memory. */
export function compare(contest: Contest, atLeast: number, rounds: number): Ratios {
  const { name, job, gollyJob = job, checkedAt, algorithm, step } = contest;
  const [ours, theirs] = race(
    rounds,
    () => runRecreo(job),
    () => timeGolly(contest, gollyJob),
  );
  const checked = checkedAt ? { ...job, generations: checkedAt } : job;
  const { population } = checkedAt ? runRecreo(checked) : ours;
  checkEqual(name, population, askGolly(contest, checked));
  target(name, theirs.seconds / ours.seconds, '×', { atLeast });
  describe('Recreo', ours);
  describe(`Golly's ${algorithm}, in steps of ${formatNumber(step)}`, theirs);
  figure(`  Population at ${formatNumber(checked.generations)}, equal in both`, Number(population));
  return {
    seconds: theirs.seconds / ours.seconds,
    processSeconds: theirs.processSeconds / ours.processSeconds,
  };
}

export function reportMean(ratios: readonly Ratios[], atLeast: number): void {
  const meanOf = (key: keyof Ratios) =>
    ratios.reduce((product, ratio) => product * ratio[key], 1) ** (1 / ratios.length);
  figure('Geometric mean with starting up and reading', meanOf('processSeconds'), '×');
  target('Geometric mean', meanOf('seconds'), '×', { atLeast });
}

function describe(program: string, { seconds, megabytes }: Measure): void {
  const memory = megabytes ? `peak ${formatNumber(megabytes)} MB` : 'peak unknown without GNU time';
  figure(`  ${program}`, seconds, `s, ${memory}`);
}
