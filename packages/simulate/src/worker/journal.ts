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

const SIDE = 's';
const ACTION = 'a';
const OUTCOME = 'o';

/** Room for over a million actions. A longer game keeps its start. */
const MAX_GAME_LENGTH = 64 * 2 ** 20;
/** No action of a built-in player is longer, which spares measuring them. */
const MAX_BUILT_IN_LENGTH = 56;

/** What a lost worker had done. */
export interface Notes {
  /** Whether it had started on the batch. */
  begun: boolean;
  /** Of the games that it had finished. */
  outcomes: Outcome[];
  /** Of the current game. */
  actions: Tagged[];
  /** The side of the player that was asked last. */
  side: number;
  /** The seconds that the watchdog had waited, if it was that which ended the worker. */
  timedOut?: number;
}

/** The worker's end. Without a file, it only keeps the actions of the current game. */
export class Journal {
  private readonly file: number | undefined;
  private unwritten = '';
  private side: number | undefined;
  /** Those of the current game. */
  actions: Tagged[] = [];
  /** The length of their JSON. */
  private length = 0;

  constructor(path: string) {
    this.file = path ? fs.openSync(path, 'a') : undefined;
  }

  beginBatch(): void {
    this.unwritten = '';
    this.side = undefined;
  }

  record(action: Tagged): void {
    if (this.length > MAX_GAME_LENGTH) return;
    this.actions.push(action);
    if (this.file === undefined) {
      this.length += MAX_BUILT_IN_LENGTH;
    } else {
      const line = `${ACTION}${JSON.stringify(action)}\n`;
      this.unwritten += line;
      this.length += line.length;
    }
  }

  endGame(outcome: Outcome): void {
    this.actions = [];
    this.length = 0;
    if (this.file !== undefined) this.unwritten += `${OUTCOME}${JSON.stringify(outcome)}\n`;
  }

  /** Brings the file up to date, before code that `side` would be blamed for. */
  flush(side: number): void {
    if (side !== this.side) this.unwritten += `${SIDE}${side}\n`;
    if (this.unwritten) fs.writeSync(this.file!, this.unwritten);
    this.unwritten = '';
    this.side = side;
  }
}

/** The pool's end. */
export class JournalFile {
  readonly path = join(tmpdir(), `recreo-journal-${randomUUID()}`);
  private file: number | undefined;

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
    fs.rmSync(this.path, { force: true });
  }

  close(): void {
    this.unlink();
    if (this.file !== undefined) fs.closeSync(this.file);
    this.file = undefined;
  }
}
