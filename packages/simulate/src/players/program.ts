// Bots that are programs: a shell command that reads and writes lines of JSON.
import { spawn } from 'node:child_process';
import { GameError } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { invalidAnswer, PlayerError, RunError } from '../errors';
import { readLines, type Line } from '../lines';
import type { Bot, Choose } from './bot';

const MAX_ANSWER_LENGTH = 16 * 2 ** 20;
/** A program that answers with this much of its input unread is sent no more until it reads. */
const MAX_BACKLOG = 2 ** 20;
/** How long a program has to end by itself once its input is closed. */
const CLOSE_MILLISECONDS = 1000;
/** The exit codes by which a shell says that it could not run a command. */
const NOT_RUN: readonly unknown[] = [126, 127];

/** A running program. It is in the worker's process group. */
export class Program {
  /** Whether it has ended, or has written something that is not JSON. */
  isBroken = false;

  private readonly child;
  private readonly exited: Promise<number | string>;
  private readonly pieces: AsyncGenerator<Line[], undefined>;
  private unread: Line[] = [];
  private hasSpoken = false;
  private ignoresInput = false;

  constructor(readonly command: string) {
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
    if (!this.ignoresInput) this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** The next line that is not blank. */
  async receive(): Promise<unknown> {
    try {
      if (this.unread.length === 0) this.unread = await this.readPiece();
      this.hasSpoken = true;
      this.ignoresInput = this.child.stdin.writableLength > MAX_BACKLOG;
      return parseAnswer(this.unread.shift()!);
    } catch (error) {
      this.isBroken = true;
      throw error instanceof GameError && error.code === 'too-large'
        ? invalidAnswer(error.message)
        : error;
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
    const { value } = await this.pieces.next();
    if (value) return value;
    const cause = await this.exited;
    if (!this.hasSpoken && NOT_RUN.includes(cause)) {
      throw new RunError(`The command ${this.command} could not be run.`);
    }
    const how = typeof cause === 'number' ? `code ${cause}` : cause;
    throw new PlayerError('crashed', `It ended with ${how}.`);
  }
}

function parseAnswer({ text }: Line): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw invalidAnswer(`It wrote ${show(text)}, which is not JSON. Log to standard error.`);
  }
}

/** One end of a protocol, for as long as one process lives. */
export interface Connection extends Required<Omit<Bot, 'builtIn' | 'thinkSeconds'>> {
  readonly program: Program;
}

/** Keeps a process from game to game, and starts another after a fault or when it has left. */
export function programBot(connect: () => Connection): Bot {
  let connection: Connection | undefined;
  let closed: Promise<unknown> = Promise.resolve();

  function disconnect(): void {
    closed = Promise.all([closed, connection?.close()]).then(() => undefined);
    connection = undefined;
  }

  async function start(seed: string): Promise<Choose> {
    let mayHaveLeft = connection !== undefined;
    connection ??= connect();
    let choose = await connection.start(seed);
    return async (view, actions) => {
      try {
        return await choose(view, actions);
      } catch (error) {
        // A program may end after any game, which shows only at the next game's first turn.
        if (!mayHaveLeft || !connection?.program.isBroken) throw error;
        disconnect();
        choose = await start(seed);
        return await choose(view, actions);
      } finally {
        mayHaveLeft = false;
      }
    };
  }

  return {
    start,
    end(ending, failed) {
      const search = connection?.end(ending, failed);
      // It may have written more than one line, which the next game would take for its answers.
      if (failed) disconnect();
      return search;
    },
    async close() {
      disconnect();
      await closed;
    },
  };
}

/** A program in any language. It hears of `start`, `turn` and `end`, and answers each `turn`. */
export function connectExec(command: string, game: string): Connection {
  const program = new Program(command);
  return {
    program,
    start(seed) {
      program.send({ type: 'start', game, seed });
      return (view, actions) => {
        program.send({ type: 'turn', view, actions });
        return program.receive();
      };
    },
    end(ending) {
      program.send({ type: 'end', ...ending });
      return undefined;
    },
    close: () => program.close(),
  };
}
