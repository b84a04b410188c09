// The game under review: the finished one on the screen, or a recording that is being watched.
import { fromReplay, jumpTo, toReplay } from '@recreo/core';
import { engine, type Options } from '@recreo/minesweeper';
import type { ReviewedMove, Video } from '@recreo/minesweeper/video';
import { common, createWorkerClient, notify, onCleanup, signal, watch } from '@recreo/ui';
import { game, shownOptions } from './game';
import type { Session } from './setup';
import type { Tasks } from './solver.worker';
import SolverWorker from './solver.worker?worker&inline';

export type Study = ReturnType<Tasks['study']>;

/** By the options of its session, which every moment of that session shares. */
const videos = new WeakMap<Options, Video>();

export const shownVideo = (): Video | undefined => videos.get(shownOptions());

const reader = createWorkerClient<Tasks>(SolverWorker);

/** Plays a recording. The player's game waits behind it. */
export function watchVideo(bytes: Uint8Array, name: string): void {
  reader.cancel();
  reader.call('parseVideo', bytes).then(
    (video) => {
      const session = fromReplay(engine, video.replay);
      videos.set(session.options, video);
      game.watch(session);
    },
    (error: unknown) => notify(() => common().cannotOpen(name), 'problem', error as Error),
  );
}

/** At its last move. A game in progress is never one, since its review would show safe cells. */
export const studied = signal<Session>();
export const study = signal<Study>();
/** How much of the review is done, while it is under way. */
export const progress = signal<number>();

function followGame(): void {
  const { shown } = game;
  if (shown.options === studied.value?.options && shown.length === studied.value.length) return;
  const whole = jumpTo(shown, shown.length);
  studied.value = whole.state.status !== 'playing' || videos.has(whole.options) ? whole : undefined;
}

const reviewer = createWorkerClient<Tasks>(SolverWorker);

export function startReview(): void {
  const session = studied.value!;
  const video = videos.get(session.options);
  progress.value = 0;
  void reviewer
    .call(
      'study',
      video ? { ...video, path: [] } : toReplay(session),
      (done) => (progress.value = done),
    )
    .then(
      (found) => (study.value = found),
      (error: unknown) => notify(() => common().failed, 'problem', error as Error),
    )
    .finally(stopReview);
}

export function stopReview(): void {
  reviewer.cancel();
  progress.value = undefined;
}

followGame();
game.subscribe(({ cause }) => {
  if (cause !== 'tick' && cause !== 'replay') followGame();
});
watch(
  () => studied.value,
  (session) => {
    study.value = undefined;
    if (session) startReview();
    onCleanup(stopReview);
  },
);

/** The moves that a review lists: all but the certain ones and the first. */
export const guessesOf = ({ review }: Study): ReviewedMove[] =>
  review.moves.filter(({ verdict }) => verdict !== 'certain' && verdict !== 'first');

/** Stops the replay just before a guess. */
export function showGuess({ move }: ReviewedMove): void {
  if (!game.replay) game.watch(studied.value!);
  game.seek(move);
}

/** The guess that the replay has stopped at. */
export function shownGuess(): ReviewedMove | undefined {
  const { replay, paused } = game;
  if (!replay || !paused || !study.value) return undefined;
  return guessesOf(study.value).find(({ move }) => move === replay.move);
}
