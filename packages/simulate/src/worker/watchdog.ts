// A bot in an endless loop lets its thread notice nothing. So another thread watches for a call
// that takes too long, and for the end of the parent, and either way ends the process group.
import { openSync, rmSync, writeSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';

/** Checks take time from the games, so there are fewer where only the parent is watched. */
const CHECK_MILLISECONDS = { timed: 20, untimed: 100 };

/** The letter of the journal's line that says so. */
export const TIMED_OUT = 't';

export interface Watch {
  /** The id of the process that started this one. */
  readonly parent: number;
  /** Empty if nothing is timed. */
  readonly journalPath: string;
  readonly memory: SharedArrayBuffer;
}

// The fields of the shared memory.
const CALL = 0;
const LIMIT = 1;

/** What the playing thread tells the watchdog: which call is under way, and the time that it has. */
export class Stopwatch {
  private readonly fields: Float64Array;

  constructor(readonly memory = new SharedArrayBuffer(16)) {
    this.fields = new Float64Array(memory);
  }

  /** Allows `seconds` from now. */
  start(seconds: number): void {
    this.fields[CALL]!++;
    this.fields[LIMIT] = seconds;
  }

  stop(): void {
    this.start(Infinity);
  }

  read(): { call: number; seconds: number } {
    return { seconds: this.fields[LIMIT]! || Infinity, call: this.fields[CALL]! };
  }
}

export function watch({ parent, journalPath, memory }: Watch): NodeJS.Timeout {
  const stopwatch = new Stopwatch(memory);
  const journal = journalPath ? openSync(journalPath, 'a') : undefined;
  parentPort?.postMessage('watching');
  const interval = CHECK_MILLISECONDS[journalPath ? 'timed' : 'untimed'];
  let lastCall = 0;
  let checks = 0;
  return setInterval(() => {
    const { call, seconds } = stopwatch.read();
    // Checks are counted rather than time, so that a run that is suspended blames no bot.
    checks = call === lastCall ? checks + 1 : 0;
    lastCall = call;
    try {
      if (process.ppid !== parent) {
        if (journalPath) rmSync(journalPath, { force: true });
      } else if (journal !== undefined && checks * interval >= seconds * 1000) {
        writeSync(journal, `${TIMED_OUT}${seconds}\n`);
      } else return;
    } catch {
      // A full disk must not keep the process alive.
    }
    killGroup(process.pid);
  }, interval);
}

/** Windows has no process groups. There, Node ends the children of a process along with it. */
export const HAS_GROUPS = process.platform !== 'win32';

/** Ends a worker and all that it has started. */
export function killGroup(leader: number): void {
  try {
    process.kill(HAS_GROUPS ? -leader : leader, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}
