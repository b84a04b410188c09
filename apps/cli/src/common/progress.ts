import { SingleBar } from 'cli-progress';

export type Progress = ReturnType<typeof startProgress>;

/** Starts a bar on standard error that is full at `total`. It draws only on a terminal. */
export function startProgress(label: string, total: number) {
  if (!process.stderr.isTTY) return { update: () => undefined, stop: () => undefined };
  const bar = new SingleBar({
    format: `${label} {bar} {percentage}%  {detail}`,
    stream: process.stderr,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 24,
    clearOnComplete: true,
    // These two leave the terminal's modes alone, so that being killed leaves nothing to restore.
    hideCursor: false,
    linewrap: true,
  });
  bar.start(total, 0, { detail: '' });
  return {
    /** Moves the bar to `done` of its total, with a few words after it. Cheap to call often. */
    update: (done: number, detail = '') => bar.update(done, { detail }),
    /** Erases the bar. Call it in a `finally`, before printing results. */
    stop: () => bar.stop(),
  };
}
