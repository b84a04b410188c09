// Keeps the screen up with the controller. It has one request out at a time. While the game plays it
// asks for a stride ahead, and dispatches those ticks once they are done, so a pause holds at once on
// the generation shown.
import { batch } from '@preact/signals-core';
import type { Options, State } from '@recreo/life';
import { listen, onCleanup, signal, watch } from '../authoring';
import { cancelPaint, requestPaint } from '../loop';
import type { Sight } from './camera';
import type { LifeHost } from './config';
import { knownViews, timelineOf } from './deferred';
import { createPace, createSpeedometer, gearOf, SPEEDS } from './pace';
import type { Remote } from './remote';
import { reportOn, type Report, type Request } from './timeline';

/** A report, and the options of the game that it is of. */
export interface Scene extends Report {
  readonly options: Options | undefined;
}

export interface Runner {
  scene(this: void): Scene | undefined;
  /** The generations a second that are really being run, once that is known. */
  measuredSpeed(this: void): number | undefined;
  /** Says what is in sight, for the next scene's picture. */
  look(this: void, sight: Sight): void;
}

export function createRunner({ controller, config, onChange, emit }: LifeHost): Runner {
  const scene = signal<Scene>();
  const measuredSpeed = signal<number>();
  let pace = createPace();
  let speedometer = createSpeedometer();
  let remote: Promise<Remote> | undefined;
  let sight: Sight | undefined;
  /** The last state and sight that were answered in full, or that failed. */
  let answered: { readonly state: State; readonly sight: Sight | undefined } | undefined;
  /** The stride under way. */
  let stride: { readonly length: number; readonly to: bigint; readonly began: number } | undefined;
  let isBusy = false;
  let hasEnded = false;

  const isPlaying = () => controller.phase === 'playing';

  function ask(): void {
    if (isBusy || hasEnded) return;
    const { state, options } = controller.shown;
    if (answered?.state !== state || !isPlaying()) stride = undefined;
    else stride ??= nextStride(state);
    if (!stride && answered?.state === state && isSameSight(sight, answered.sight)) return;

    const request = { generation: stride?.to ?? state.generation, sight };
    const timeline = timelineOf(state);
    const answer = remote
      ? remote.then((worker) => worker.ask(timeline, request, options))
      : Promise.resolve().then(() =>
          reportOn(timeline.approach(request.generation), request.sight),
        );
    isBusy = true;
    answer.then(
      (report) => {
        if (!hasEnded) batch(() => receive(state, request, { ...report, options }));
        isBusy = false;
        // On the page's own thread, a long leap gives way between its slices.
        if (remote || BigInt(report.view.generation) === request.generation) ask();
        else if (!hasEnded) requestPaint(ask);
      },
      (error: unknown) => {
        answered = { state, sight: request.sight };
        isBusy = false;
        controller.pause();
        emit('error', error);
      },
    );
  }

  function nextStride({ generation }: State): typeof stride {
    const length = pace.take();
    return length > 0
      ? { length, to: generation + BigInt(length), began: performance.now() }
      : undefined;
  }

  function receive(from: State, request: Request, next: Scene): void {
    const reached = BigInt(next.view.generation);
    const isAhead = request.generation > from.generation;
    const { state: now } = controller.shown;
    if (isAhead ? now !== from || !isPlaying() : timelineOf(now) !== timelineOf(from)) return;

    if (stride?.to === reached) {
      const isLeaping = !next.view.grid && SPEEDS[gearOf(controller.speed)] === Infinity;
      pace.record(stride.length, performance.now() - stride.began, isLeaping);
      stride = undefined;
    }
    if (isAhead) {
      speedometer.record(Number(reached), performance.now());
      measuredSpeed.value = speedometer.read();
      controller.dispatch({ type: 'tick', count: Number(reached - from.generation) });
    }
    const state = isAhead ? controller.shown.state : from;
    if (state.generation === reached && timelineOf(state) === timelineOf(from)) {
      knownViews.set(state, next.view);
      answered = { state, sight: request.sight };
    }
    scene.value = next;
    emit('frame', next.view);
  }

  watch(
    () => config().worker,
    (isWanted) => {
      const started = (remote = isWanted
        ? import('./remote').then(({ startRemote }) => startRemote())
        : undefined);
      onCleanup(() => {
        void started?.then((worker) => worker.close());
        isBusy &&= !started;
      });
      ask();
    },
  );
  onChange(({ cause }) => {
    if (cause === 'start') pace = createPace();
    // A worker's first answer may take a while, and the last game must not pass for it.
    if (cause === 'start' && remote) answered = scene.value = undefined;
    if (cause === 'start' || cause === 'control') {
      speedometer = createSpeedometer();
      stride = undefined;
      measuredSpeed.value = undefined;
      pace.forgive();
    }
    ask();
  });
  onCleanup(
    controller.routeTicks((count) => {
      pace.owe(count);
      ask();
    }),
  );
  listen(document, 'visibilitychange', () => {
    if (document.hidden && !config().autoplay) controller.pause();
  });
  onCleanup(() => {
    hasEnded = true;
    cancelPaint(ask);
  });

  return {
    scene: () => scene.value,
    measuredSpeed: () => measuredSpeed.value,
    look(wanted) {
      sight = wanted;
      // Not within the paint that calls this, which would then follow every signal that `ask` reads.
      queueMicrotask(ask);
    },
  };
}

function isSameSight(a: Sight | undefined, b: Sight | undefined): boolean {
  return (['x', 'y', 'width', 'height', 'scale'] as const).every((key) => a?.[key] === b?.[key]);
}
