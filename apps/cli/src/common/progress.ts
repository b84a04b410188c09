import { SingleBar } from 'cli-progress';

/** A bar on standard error. It draws nothing unless that is a terminal. */
export interface Progress {
  /** Moves the bar to `done` of its total, with a few words after it. Cheap to call often. */
  update(done: number, detail?: string): void;
  /** Erases the bar. Call it in a `finally`, before printing results. */
  stop(): void;
}

/** Starts a bar that is full at `total`. */
export function startProgress(label: string, total: number): Progress {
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
    update: (done, detail = '') => bar.update(done, { detail }),
    stop: () => bar.stop(),
  };
}
