// Keeps the screen up with the controller, with one request to a timeline at a time. While the game
// plays it asks for a stride ahead, and dispatches those ticks once they are done, so that a pause
// holds at once on the generation shown.
import { batch } from '@preact/signals-core';
import { toPattern, type Options, type State } from '@recreo/life';
import { listen, onCleanup, signal, watch } from '../authoring';
import { cancelPaint, requestPaint } from '../loop';
import { createWorkerClient } from '../workers';
import type { Viewport } from './camera';
import type { LifeHost } from './config';
import { createPace, createSpeedometer, speedIndexOf, SPEEDS } from './pace';
import type { Tasks } from './tasks';
import {
  knownViews,
  reportOn,
  timelineOf,
  type Report,
  type Request,
  type Timeline,
} from './timeline';

/** A report, and the options of the game that it is of. */
export interface Scene extends Report {
  readonly options: Options | undefined;
}

export type Runner = ReturnType<typeof createRunner>;

export type WorkerLoader = () => Promise<{ readonly default: new () => Worker }>;

type Reporter = (timeline: Timeline, request: Request, options?: Options) => Promise<Report>;

const reportHere: Reporter = (timeline, { generation, viewport }) =>
  Promise.resolve().then(() => reportOn(timeline.approach(generation), viewport));

/** The worker ends with the scope, and a request under way is then never answered. */
function startWorker(load: WorkerLoader): Reporter {
  const client = load().then(({ default: LifeWorker }) =>
    createWorkerClient<Tasks>(LifeWorker, { keepAlive: true }),
  );
  onCleanup(() => void client.then(({ cancel }) => cancel()));
  let followed: Timeline | undefined;

  return async (timeline, request, { maxMemory } = {}) => {
    const start =
      timeline === followed
        ? undefined
        : { pattern: toPattern(timeline.start), ...(maxMemory && { maxMemory }) };
    // After a failure, the worker may have no timeline.
    followed = undefined;
    const report = await (await client).call('report', { ...request, start });
    followed = timeline;
    return report;
  };
}

export function createRunner(
  { controller, config, onChange, emit }: LifeHost,
  loadWorker: WorkerLoader,
) {
  const scene = signal<Scene>();
  const measuredSpeed = signal<number>();
  let pace = createPace();
  let speedometer = createSpeedometer();
  let reporter = reportHere;
  let viewport: Viewport | undefined;
  /** The last state and viewport that were answered in full, or that failed. */
  let answered: { readonly state: State; readonly viewport: Viewport | undefined } | undefined;
  /** The stride under way. */
  let stride: { readonly length: number; readonly to: bigint; readonly began: number } | undefined;
  /** Who has the request that is under way. */
  let busy: Reporter | undefined;
  let hasEnded = false;

  const isPlaying = () => controller.phase === 'playing';

  /** Sends a request, if the screen is behind or generations are due. */
  function update(): void {
    if (busy || hasEnded) return;
    const { state, options } = controller.shown;
    if (answered?.state !== state || !isPlaying()) stride = undefined;
    else stride ??= nextStride(state);
    if (!stride && answered?.state === state && isSame(viewport, answered.viewport)) return;

    const request = { generation: stride?.to ?? state.generation, viewport };
    busy = reporter;
    reporter(timelineOf(state), request, options).then(
      (report) => {
        if (hasEnded) return;
        batch(() => receive(state, request, { ...report, options }));
        busy = undefined;
        // On the page's own thread, a long leap waits for a frame between its slices.
        const isDone = BigInt(report.view.generation) === request.generation;
        if (isDone || reporter !== reportHere) update();
        else requestPaint(update);
      },
      (error: unknown) => {
        answered = { state, viewport: request.viewport };
        busy = undefined;
        controller.pause();
        emit('error', error);
      },
    );
  }

  function nextStride({ generation }: State): typeof stride {
    const length = pace.take();
    if (length === 0) return undefined;
    return { length, to: generation + BigInt(length), began: performance.now() };
  }

  function receive(from: State, request: Request, next: Scene): void {
    const reached = BigInt(next.view.generation);
    const isAhead = request.generation > from.generation;
    const { state: now } = controller.shown;
    const isStale = isAhead ? now !== from || !isPlaying() : timelineOf(now) !== timelineOf(from);
    if (isStale) return;

    if (stride?.to === reached) {
      const isLeaping = !next.view.grid && SPEEDS[speedIndexOf(controller.speed)] === Infinity;
      pace.record(stride.length, performance.now() - stride.began, isLeaping);
      stride = undefined;
    }
    if (isAhead) {
      measuredSpeed.value = speedometer(Number(reached), performance.now());
      controller.dispatch({ type: 'tick', count: Number(reached - from.generation) });
    }
    const state = isAhead ? controller.shown.state : from;
    if (state.generation === reached && timelineOf(state) === timelineOf(from)) {
      knownViews.set(state, next.view);
      answered = { state, viewport: request.viewport };
    }
    scene.value = next;
    emit('frame', next.view);
  }

  watch(
    () => config().worker,
    (isWanted) => {
      // The last worker has just been ended, and will not answer.
      if (busy !== reportHere) busy = undefined;
      reporter = isWanted ? startWorker(loadWorker) : reportHere;
      update();
    },
  );
  onChange(({ cause }) => {
    if (cause === 'start') pace = createPace();
    // A worker's first answer may take a while, and the last game must not be shown meanwhile.
    if (cause === 'start' && reporter !== reportHere) answered = scene.value = undefined;
    if (cause === 'start' || cause === 'control') {
      speedometer = createSpeedometer();
      stride = measuredSpeed.value = undefined;
      pace.clearDue();
    }
    update();
  });
  onCleanup(
    controller.routeTicks((count) => {
      pace.addDue(count);
      update();
    }),
  );
  listen(document, 'visibilitychange', () => {
    if (document.hidden && !config().autoplay) controller.pause();
  });
  onCleanup(() => {
    hasEnded = true;
    cancelPaint(update);
  });

  return {
    scene: () => scene.value,
    /** The generations a second that are really being run, once that is known. */
    measuredSpeed: () => measuredSpeed.value,
    /** Says what the next scene's picture should show. */
    setViewport(wanted: Viewport) {
      viewport = wanted;
      // Not within the paint that calls this, which would then follow every signal that `update` reads.
      queueMicrotask(update);
    },
  };
}

function isSame(a: Viewport | undefined, b: Viewport | undefined): boolean {
  return (['x', 'y', 'width', 'height', 'scale'] as const).every((key) => a?.[key] === b?.[key]);
}
