import { existsSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { JournalFile } from './journal';
import { HAS_GROUPS, Stopwatch, watch } from './watchdog';

const kill = vi.spyOn(process, 'kill').mockReturnValue(true);

function start(changes = {}) {
  vi.useFakeTimers();
  kill.mockClear();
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
  expect(kill).not.toHaveBeenCalled();
  vi.advanceTimersByTime(50);
  expect(kill).toHaveBeenCalledWith(HAS_GROUPS ? -process.pid : process.pid, 'SIGKILL');
  expect(journal.read()).toMatchObject({ timedOut: 1, begun: false });
});

it('times nothing without a journal', () => {
  start({ journalPath: '' }).stopwatch.start(1);
  vi.advanceTimersByTime(5000);
  expect(kill).not.toHaveBeenCalled();
});

it('ends the group, and leaves no file, when the parent has gone', () => {
  const { journal } = start({ parent: -1 });
  vi.advanceTimersByTime(20);
  expect(kill).toHaveBeenCalled();
  expect(existsSync(journal.path)).toBe(false);
});
