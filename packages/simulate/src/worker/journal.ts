// A worker that crashes can send no message. So before it runs a user's code it notes in a file how
// far its batch has come, and the pool reads that if it is lost. A line is a letter and some JSON.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Tagged } from '@recreo/core';
import { inFile } from '../files';
import type { Outcome } from '../records';
import { TIMED_OUT } from './watchdog';

const [SIDE, ACTION, OUTCOME] = ['s', 'a', 'o'];

/** Room for over a million actions. A longer game keeps its start. */
const MAX_GAME_LENGTH = 64 * 2 ** 20;

/** What a lost worker had done. */
export interface Notes {
  /** Whether it had started on the batch. */
  begun: boolean;
  /** Of the games that it had finished. */
  outcomes: Outcome[];
  /** Of the game in hand. */
  actions: Tagged[];
  /** The side of the player that was asked last. */
  side: number;
  /** The seconds that the watchdog had waited, if it was that which ended the worker. */
  timedOut?: number;
}

/** The worker's end. Without a file, it only keeps the actions of the game in hand. */
export class Journal {
  private readonly file: number | undefined;
  private game = '';
  private unwritten = '';
  private side: number | undefined;

  constructor(path: string) {
    this.file = path ? fs.openSync(path, 'a') : undefined;
  }

  beginBatch(): void {
    [this.game, this.unwritten, this.side] = ['', '', undefined];
  }

  record(action: Tagged): void {
    if (this.game.length > MAX_GAME_LENGTH) return;
    const json = JSON.stringify(action);
    this.game += `${json},`;
    if (this.file !== undefined) this.unwritten += `${ACTION}${json}\n`;
  }

  actions(): Tagged[] {
    return JSON.parse(`[${this.game.slice(0, -1)}]`) as Tagged[];
  }

  endGame(outcome: Outcome): void {
    this.game = '';
    if (this.file !== undefined) this.unwritten += `${OUTCOME}${JSON.stringify(outcome)}\n`;
  }

  /** Brings the file up to date, before code that `side` would be blamed for. */
  flush(side: number): void {
    if (side !== this.side) this.unwritten += `${SIDE}${side}\n`;
    if (this.unwritten) fs.writeSync(this.file!, this.unwritten);
    [this.unwritten, this.side] = ['', side];
  }
}

/** The pool's end. */
export class JournalFile {
  readonly path = join(tmpdir(), `recreo-journal-${randomUUID()}`);
  private file: number | undefined;
  private linked = true;

  constructor() {
    try {
      this.file = fs.openSync(this.path, 'wx+', 0o600);
    } catch (error) {
      throw inFile(tmpdir(), error);
    }
  }

  clear(): void {
    fs.ftruncateSync(this.file!);
  }

  read(): Notes {
    const notes: Notes = { begun: false, outcomes: [], actions: [], side: 0 };
    if (this.file === undefined) return notes;
    const bytes = Buffer.alloc(fs.fstatSync(this.file).size);
    fs.readSync(this.file, bytes, 0, bytes.length, 0);
    for (const line of bytes.toString().split('\n').slice(0, -1)) {
      const value: unknown = JSON.parse(line.slice(1));
      if (line.startsWith(TIMED_OUT)) return { ...notes, timedOut: value as number };
      notes.begun = true;
      if (line.startsWith(SIDE)) notes.side = value as number;
      else if (line.startsWith(ACTION)) notes.actions.push(value as Tagged);
      else {
        notes.outcomes.push(value as Outcome);
        notes.actions = [];
      }
    }
    return notes;
  }

  unlink(): void {
    if (this.linked) fs.rmSync(this.path, { force: true });
    this.linked = false;
  }

  close(): void {
    this.unlink();
    if (this.file !== undefined) fs.closeSync(this.file);
    this.file = undefined;
  }
}
