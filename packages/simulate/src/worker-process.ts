import { fork, type ChildProcess } from 'node:child_process';
import { createRequire } from 'node:module';
import { GameError, type Replay, type VerifyOptions } from '@recreo/core';
import { JournalFile } from './worker/journal';
import type { EngineVerdict, Method, Reply, ResultOf, Task } from './worker/tasks';
import { HAS_GROUPS, killGroup } from './worker/watchdog';

/** A worker ended before it had answered. */
export class WorkerLost extends Error {}

/**
 * A process that takes one task at a time. It leads a process group, so that whatever a bot starts
 * can be ended with it, and a Ctrl-C meant for the run is not taken for a bot's crash.
 */
export class WorkerProcess {
  private readonly child: ChildProcess;
  /** Settles, with how the process ended, once it has. */
  private readonly ended: Promise<string>;
  private waiting: ((reply: Reply | WorkerLost) => void) | undefined;
  private lost: WorkerLost | undefined;

  /** With a `journal`, the worker notes its progress there, and is timed. */
  constructor(readonly journal?: JournalFile) {
    const args = [String(process.pid), journal?.path ?? ''];
    // What a bot writes to either descriptor goes to standard error, away from the results.
    const stdio = ['ignore' as const, 2, 2, 'ipc' as const];
    // Every build of this package puts the worker's program beside this module.
    const program = createRequire(import.meta.url).resolve('./simulate.worker.js');
    this.child = fork(program, args, { stdio, detached: HAS_GROUPS, execArgv: [] });
    this.child.on('message', (reply: Reply) => this.waiting?.(reply));
    this.ended = new Promise<string>((resolve) => {
      this.child.on('exit', (code, signal) => resolve(signal ?? `code ${code!}`));
      // A message that cannot be sent is an error too, but then `exit` follows.
      this.child.on('error', (error) => this.child.pid === undefined && resolve(error.message));
    });
    void this.ended.then((cause) => {
      this.kill();
      this.lost = new WorkerLost(cause);
      this.waiting?.(this.lost);
    });
  }

  async ask<Name extends Method>(task: Task<Name>): Promise<ResultOf<Name>> {
    const reply =
      this.lost ??
      (await new Promise<Reply | WorkerLost>((resolve) => {
        this.waiting = resolve;
        // One that could not be started is about to say why.
        if (this.child.pid !== undefined) this.child.send(task);
      }));
    this.waiting = undefined;
    if (reply instanceof WorkerLost) throw reply;
    if (!reply.error) return reply.result as ResultOf<Name>;
    const { code, message } = reply.error;
    throw code ? new GameError(code, message) : new Error(message);
  }

  /** Asks for a task that runs a user's code outside any game, where a loss can only be an error. */
  async askOrFail<Name extends Method>(task: Task<Name>, what: string): Promise<ResultOf<Name>> {
    try {
      return await this.ask(task);
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
      const seconds = this.journal?.read().timedOut;
      const cause = seconds
        ? ` in ${seconds} seconds`
        : `: its process ended with ${error.message}`;
      throw new GameError('invalid-options', `${what}${cause}.`);
    }
  }

  /** Ends the process and all that it has started, in the middle of a task if need be. */
  async stop(): Promise<void> {
    this.kill();
    await this.ended;
    this.journal?.close();
  }

  /** Once the group is gone its number may be another's. */
  private kill(): void {
    if (!this.lost && this.child.pid !== undefined) killGroup(this.child.pid);
  }
}

/** Runs one task about a user's engine in a worker of its own. */
export async function askOnce<Name extends 'profile' | 'verify'>(
  task: Task<Name>,
  signal?: AbortSignal,
): Promise<ResultOf<Name>> {
  const path = task[1] as string;
  const worker = new WorkerProcess(new JournalFile());
  const stop = () => void worker.stop();
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    return await worker.askOrFail(task, `${path} did not answer`);
  } catch (error) {
    throw signal?.aborted ? new GameError('over-budget', `${path} was still loading.`) : error;
  } finally {
    signal?.removeEventListener('abort', stop);
    await worker.stop();
  }
}

/** Runs `verifyReplay` on the engine that the module at `path` exports, in a process of its own. */
export function verifyWithEngine(
  path: string,
  replay: Replay,
  demands: VerifyOptions = {},
): Promise<EngineVerdict> {
  // A task travels as JSON, which has no infinity.
  const finite = Object.entries(demands).map(
    ([name, value]) => [name, value === Infinity ? Number.MAX_VALUE : value] as const,
  );
  return askOnce(['verify', path, replay, Object.fromEntries(finite)]);
}
