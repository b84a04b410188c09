import { spawn } from 'node:child_process';
import { GameError } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { readLines, type Line } from '../lines';
import { invalidAnswer, PlayerError, RunError } from './bot';

const MAX_ANSWER_LENGTH = 16 * 2 ** 20;
/** How long a program has to end by itself once its input is closed. */
const CLOSE_MILLISECONDS = 1000;
/** The exit codes by which a shell says that it could not run a command. */
const NOT_RUN: readonly unknown[] = [126, 127];

/** A shell command that reads and writes lines of JSON. It is in the worker's process group. */
export class Program {
  private readonly child;
  private readonly exited: Promise<number | string>;
  private readonly pieces: AsyncGenerator<Line[], undefined>;
  private unread: Line[] = [];
  private hasSpoken = false;

  constructor(private readonly command: string) {
    // Python would otherwise keep an answer in its buffer, and wait for ever for the next turn.
    const env = { PYTHONUNBUFFERED: '1', ...process.env };
    this.child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'], env });
    this.exited = new Promise((resolve) => {
      this.child.on('exit', (code, signal) => resolve(code ?? signal!));
      this.child.on('error', (error) => resolve(error.message));
    });
    // A program that has ended is noticed by the end of its output.
    this.child.stdin.on('error', () => undefined);
    this.pieces = readLines(this.child.stdout, MAX_ANSWER_LENGTH);
  }

  send(message: object): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** The next line that is not blank. */
  async receive(): Promise<unknown> {
    if (this.unread.length === 0) this.unread = await this.readPiece();
    const { text } = this.unread.shift()!;
    this.hasSpoken = true;
    try {
      return JSON.parse(text);
    } catch {
      throw invalidAnswer(`It wrote ${show(text)}, which is not JSON. Log to standard error.`);
    }
  }

  /** Closes its input, and kills it if that is not enough. */
  async close(): Promise<void> {
    this.child.stdin.end();
    const timer = setTimeout(() => this.child.kill('SIGKILL'), CLOSE_MILLISECONDS);
    await this.exited;
    clearTimeout(timer);
    this.child.stdout.destroy();
  }

  private async readPiece(): Promise<Line[]> {
    try {
      const { value } = await this.pieces.next();
      if (value) return value;
    } catch (error) {
      throw error instanceof GameError ? invalidAnswer(error.message) : error;
    }
    const cause = await this.exited;
    if (!this.hasSpoken && NOT_RUN.includes(cause)) {
      throw new RunError(`The command ${this.command} could not be run.`);
    }
    throw new PlayerError(
      'crashed',
      `It ended with ${typeof cause === 'number' ? 'code ' : ''}${cause}.`,
    );
  }
}
