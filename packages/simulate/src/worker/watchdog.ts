// A bot in an endless loop lets its thread notice nothing. So another thread looks out for a call
// that takes too long, and for the end of the parent, and either way ends the process group.
import { openSync, rmSync, writeSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';
import { killGroup } from '../process-group';

/** Looks take time from the games, so there are fewer where only the parent is watched. */
const LOOK_MILLISECONDS = { timed: 20, untimed: 100 };

/** The letter of the journal's line that says so. */
export const TIMED_OUT = 't';

export interface Watch {
  /** The id of the process that started this one. */
  readonly parent: number;
  /** Empty if nothing is timed. */
  readonly journalPath: string;
  readonly memory: SharedArrayBuffer;
}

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
  const interval = LOOK_MILLISECONDS[journalPath ? 'timed' : 'untimed'];
  let lastCall = 0;
  let looks = 0;
  return setInterval(() => {
    const { call, seconds } = stopwatch.read();
    // Looks are counted rather than time, so that a run that is suspended blames no bot.
    looks = call === lastCall ? looks + 1 : 0;
    lastCall = call;
    try {
      if (process.ppid !== parent) {
        if (journalPath) rmSync(journalPath, { force: true });
      } else if (journal !== undefined && looks * interval >= seconds * 1000) {
        writeSync(journal, `${TIMED_OUT}${seconds}\n`);
      } else return;
    } catch {
      // A full disk must not keep the process alive.
    }
    killGroup(process.pid);
  }, interval);
}
