import { GameError } from '@recreo/core';
import { expect, it, vi } from 'vitest';
import { createWorkerClient, serveTasks } from './index';
import { fakeWorker } from './worker.fixture';

function setUp(options?) {
  const Worker = fakeWorker(() => {
    let total = 0;
    serveTasks({
      add(amount, report) {
        report(total);
        return (total += amount);
      },
      refuse() {
        throw new GameError('too-large', 'Too much.');
      },
      crash: () => JSON.parse('{'),
    });
  });
  return { client: createWorkerClient(Worker, options), running: Worker.running };
}

it('gives each call its own progress and answer, and then ends the worker', async () => {
  const { client, running } = setUp();
  const onProgress = vi.fn();
  const answers = [client.call('add', 2), client.call('add', 3, onProgress)];
  expect(await Promise.all(answers)).toEqual([2, 5]);
  expect(onProgress.mock.calls).toEqual([[2]]);
  expect(running.size).toBe(0);
});

it('keeps a worker alive if asked, through a refusal with its code', async () => {
  const { client } = setUp({ keepAlive: true });
  await client.call('add', 2);
  await expect(client.call('refuse')).rejects.toEqual(new GameError('too-large', 'Too much.'));
  expect(await client.call('add', 3)).toBe(5);
});

it('never settles a cancelled call, and starts anew for the next', async () => {
  const { client } = setUp({ keepAlive: true });
  const heard = vi.fn();
  client.call('add', 2, heard).then(heard, heard);
  client.cancel();
  expect(await client.call('add', 3)).toBe(3);
  expect(heard).not.toHaveBeenCalled();
});

it('rejects every waiting call when the worker crashes', async () => {
  const { client, running } = setUp({ keepAlive: true });
  const outcomes = await Promise.allSettled([client.call('crash'), client.call('crash')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(running.size).toBe(0);
});
