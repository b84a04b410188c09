// The page's side of a running universe. It has one request out at a time, and asks for the next
// only while something is wanted, so pausing is no more than ceasing to ask.
import { createLoop } from '@recreo/ui/legacy';
import { edgesOf } from '../universe';
import { pad, toBox, type Sight } from '../viewport/camera';
import type { Exposure } from '../viewport/shades';
import type { Scene } from '../viewport/viewport';
import { addCount, type Count } from './census';
import { createPace, createSpeedometer } from './pace';
import { startRemote, type Remote } from './remote';
import type { Report, Request, Source } from './service';

export interface RunnerOptions {
  /** In generations a second. */
  readonly speed: () => number;
  readonly onReport: () => void;
  readonly onFail: (error: Error) => void;
}

/** The open ground, in cells, that Fit leaves around a pattern on the plane. */
const SURROUNDINGS = 8n;

/** What stands for a speed with no limit in the loop's arithmetic. */
const BEYOND_REACH = 1e13;

/** One universe, from its opening to its closing. */
interface Run {
  readonly remote: Remote;
  readonly pace: ReturnType<typeof createPace>;
  report?: Report;
  history: readonly Count[];
  /** The last request, and whether it is still out. */
  asked?: Request;
  isBusy: boolean;
  /** Whether the answer on its way was asked for before a pause. */
  isStale: boolean;
  /** The single steps, and the replay's move, that have been asked for. */
  steps: number;
  move: number;
}

export type Runner = ReturnType<typeof createRunner>;

export function createRunner({ speed, onReport, onFail }: RunnerOptions) {
  let run: Run | undefined;
  let sight: Sight | undefined;
  let speedometer = createSpeedometer();

  const loop = createLoop({
    ticksPerSecond: () => Math.min(speed(), BEYOND_REACH),
    tick(count) {
      run?.pace.owe(count);
      ask();
    },
    onInterrupt: pause,
  });

  function ask(): void {
    if (!run?.report || run.isBusy) return;
    const { report, asked, move } = run;
    const stride = nextStride(run);
    if (stride === 0 && move === asked?.move && isSameSight(sight, asked.sight)) return;
    run.asked = { shown: report.view.generation, sight, stride, move };
    receive(run, run.remote.call('update', run.asked));
  }

  function nextStride({ report, asked, steps, pace }: Run): number {
    if (!loop.running) return Math.min(steps, 1);
    const canResume = report?.unfinished && asked && asked.stride > 0 && asked.stride <= speed();
    return canResume ? asked.stride : pace.take();
  }

  function receive(current: Run, answer: Promise<Report>): void {
    current.isBusy = true;
    answer.then(
      (report) => {
        if (current.isStale) delete current.asked;
        else accept(current, report);
        current.isBusy = current.isStale = false;
        ask();
      },
      (error: unknown) => {
        pause();
        // The sight stays asked for, so that what failed is not tried for ever.
        current.isBusy = current.isStale = false;
        onFail(error as Error);
      },
    );
  }

  function accept(current: Run, report: Report): void {
    const stride = current.asked?.stride ?? 0;
    const { view, unfinished, milliseconds } = report;
    const count = { generation: Number(view.generation), population: Number(view.population) };
    if (stride > 0 && !unfinished) {
      current.pace.record(stride, milliseconds, !view.grid && speed() === Infinity);
      current.steps = Math.max(0, current.steps - 1);
    }
    if (stride > 0) speedometer.record(count.generation, performance.now());
    current.history = addCount(current.history, count);
    current.report = report;
    onReport();
  }

  function pause(): void {
    loop.stop();
    if (!run) return;
    run.steps = 0;
    run.isStale = run.isBusy && (run.asked?.stride ?? 0) > 0;
  }

  function close(): void {
    loop.stop();
    run?.remote.close();
    run = undefined;
  }

  return {
    pause,
    close,
    isOpen: () => run !== undefined,
    isPlaying: () => loop.running,
    report: () => run?.report,
    history: () => run?.history ?? [],
    /** The generations a second that are really being run, once that is known. */
    measuredSpeed: () => (loop.running ? speedometer.read() : undefined),

    open(source: Source): void {
      close();
      const idle = { isBusy: false, isStale: false, steps: 0, move: 0 };
      run = { remote: startRemote(), pace: createPace(), history: [], ...idle };
      receive(run, run.remote.call('open', source));
    },
    /** Plays, or starts afresh after a change of speed. */
    play(): void {
      speedometer = createSpeedometer();
      run?.pace.forgive();
      if (run) loop.start();
    },
    step(): void {
      if (loop.running) pause();
      if (run) run.steps++;
      ask();
    },
    seek(move: number): void {
      if (run) run.move = move;
      ask();
    },

    scene(this: void): Scene | undefined {
      const view = run?.report?.view;
      if (!view) return undefined;
      const box = view.grid ? toBox(view.grid) : undefined;
      const subject = box ?? pad(toBox(view.bounds), SURROUNDINGS);
      return { ground: { edges: edgesOf(view), box }, subject };
    },
    expose(this: void, wanted: Sight): Exposure | undefined {
      sight = wanted;
      ask();
      const { picture, view } = run?.report ?? {};
      return picture && view && { picture, generation: BigInt(view.generation) };
    },
  };
}

function isSameSight(a: Sight | undefined, b: Sight | undefined): boolean {
  return (['x', 'y', 'width', 'height', 'scale'] as const).every((key) => a?.[key] === b?.[key]);
}
