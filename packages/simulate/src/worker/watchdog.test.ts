import { existsSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { killGroup } from '../process-group';
import { JournalFile } from './journal';
import { Stopwatch, watch } from './watchdog';

vi.mock('../process-group');

function start(changes = {}) {
  vi.useFakeTimers();
  vi.mocked(killGroup).mockClear();
  const journal = new JournalFile();
  const stopwatch = new Stopwatch();
  watch({ parent: process.ppid, journalPath: journal.path, memory: stopwatch.memory, ...changes });
  onTestFinished(() => (vi.useRealTimers(), journal.close()));
  return { journal, stopwatch };
}

it('ends the group when one call has had its time, and not before', () => {
  const { journal, stopwatch } = start();
  vi.advanceTimersByTime(5000);
  for (let call = 0; call < 5; call++) {
    stopwatch.start(1);
    vi.advanceTimersByTime(990);
  }
  expect(killGroup).not.toHaveBeenCalled();
  vi.advanceTimersByTime(50);
  expect(killGroup).toHaveBeenCalledWith(process.pid);
  expect(journal.read()).toMatchObject({ timedOut: 1, begun: false });
});

it('times nothing without a journal', () => {
  start({ journalPath: '' }).stopwatch.start(1);
  vi.advanceTimersByTime(5000);
  expect(killGroup).not.toHaveBeenCalled();
});

it('ends the group, and leaves no file, when the parent has gone', () => {
  const { journal } = start({ parent: -1 });
  vi.advanceTimersByTime(20);
  expect(killGroup).toHaveBeenCalled();
  expect(existsSync(journal.path)).toBe(false);
});
