// A worker process. Its main thread plays, and a second thread, on this same file, watches it.
import { once } from 'node:events';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import type { Task } from './worker/tasks';
import { Stopwatch, watch, type Watch } from './worker/watchdog';

function serve(): void {
  const [parent, journalPath] = process.argv.splice(2) as [string, string];
  const stopwatch = new Stopwatch();
  const watched: Watch = { parent: Number(parent), journalPath, memory: stopwatch.memory };
  const watchdog = new Worker(new URL(import.meta.url), { workerData: watched });
  const watching = journalPath && once(watchdog, 'message');
  const send = process.send!.bind(process);

  // A bot must neither talk to the pool nor end a process that has other games to play.
  delete process.send;
  process.exit = () => {
    throw new Error('A Player must not call process.exit.');
  };
  process.on('uncaughtException', (error) => {
    // This goes straight to the terminal, which a bot's control characters could command.
    const cause = String(error).replace(/\p{Cc}/gu, ' ');
    console.error(`recreo: A player failed outside its turn. ${cause}`);
  });

  const host = import('./worker/tasks').then(async ({ Host }) => {
    await watching;
    return new Host(stopwatch, journalPath);
  });
  process.on('message', (task: Task) => {
    void host.then(async (ready) => send(await ready.perform(task), () => undefined));
  });
}

if (isMainThread) serve();
else watch(workerData as Watch);
