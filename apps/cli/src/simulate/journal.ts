import { setImmediate } from 'node:timers/promises';
import type { Tagged } from '@recreo/core';

/** Room for over a million actions. The system hands out only the pages that are written to. */
const CAPACITY = 64 * 2 ** 20;

const FIELDS = { beat: 0, game: 1, length: 2, full: 3 } as const;
const HEADER_BYTES = 16;

/** The game that a worker has in hand. */
export interface Entry {
  /** Its place in the batch, from 0. */
  readonly game: number;
  readonly actions: readonly Tagged[];
}

/**
 * What a worker is doing, in memory that the main thread shares. A bot in an endless loop lets its
 * thread send no message, so this is how the loop is noticed and how the game's moves outlive it.
 */
export class Journal {
  private readonly header: Int32Array;
  private readonly text: Buffer;

  constructor(readonly memory = new SharedArrayBuffer(HEADER_BYTES + CAPACITY)) {
    this.header = new Int32Array(memory, 0, HEADER_BYTES / 4);
    this.text = Buffer.from(memory, HEADER_BYTES);
  }

  /** Starts the entry of another game. */
  begin(game: number): void {
    this.header[FIELDS.game] = game;
    this.header[FIELDS.length] = 0;
    this.header[FIELDS.full] = 0;
  }

  /** Notes an action that was played. A full journal keeps the start of the game. */
  record(action: Tagged): void {
    if (this.header[FIELDS.full]) return;
    const json = `${JSON.stringify(action)},`;
    const length = this.header[FIELDS.length]!;
    // In UTF-8, a character takes three bytes at most.
    if (length + 3 * json.length > CAPACITY) this.header[FIELDS.full] = 1;
    else this.header[FIELDS.length] = length + this.text.write(json, length);
  }

  /** Runs a user's code, and lets the main thread see for how long. */
  watch<T>(work: () => T): T {
    Atomics.add(this.header, FIELDS.beat, 1);
    try {
      return work();
    } finally {
      Atomics.add(this.header, FIELDS.beat, 1);
    }
  }

  /** Watches what a bot left to run later, such as the rest of an `async` function. */
  async watchLeftovers(): Promise<void> {
    Atomics.add(this.header, FIELDS.beat, 1);
    await setImmediate();
    Atomics.add(this.header, FIELDS.beat, 1);
  }

  /** A number for the call of `watch` that is under way, if there is one. */
  get call(): number | undefined {
    const beat = Atomics.load(this.header, FIELDS.beat);
    return beat % 2 === 0 ? undefined : beat;
  }

  read(): Entry {
    const list = this.text.toString('utf8', 0, this.header[FIELDS.length]).slice(0, -1);
    return {
      game: this.header[FIELDS.game]!,
      actions: JSON.parse(`[${list}]`) as Tagged[],
    };
  }
}
