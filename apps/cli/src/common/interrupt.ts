import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Under `npx` one Ctrl-C comes twice, from the terminal and from npm. This is still the first. */
const ECHO_MILLISECONDS = 1000;

/**
 * Runs `work` with a signal that aborts on the first Ctrl-C or SIGTERM, so that it can stop and
 * report what it has. The exit code is then that of the signal. A second one ends the process.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const release = () => SIGNALS.forEach((name) => process.off(name, abort));
  const abort = (name: NodeJS.Signals) => {
    setTimeout(release, ECHO_MILLISECONDS).unref();
    process.exitCode = 128 + constants.signals[name];
    controller.abort();
  };
  SIGNALS.forEach((name) => process.on(name, abort));
  try {
    return await work(controller.signal);
  } finally {
    if (!controller.signal.aborted) release();
  }
}
