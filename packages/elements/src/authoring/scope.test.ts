import { signal } from '@preact/signals-core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { delay, listen, memo, onCleanup, scope, watch } from './scope';

afterEach(() => vi.useRealTimers());

describe('a scope', () => {
  it('ends what it started, the last first, and only once', () => {
    const ended = [];
    const end = scope(() => ['a', 'b'].forEach((name) => onCleanup(() => ended.push(name))));
    expect(ended).toEqual([]);
    end();
    end();
    expect(ended).toEqual(['b', 'a']);
  });

  it('keeps its own apart from those of one inside it, even one that throws', () => {
    const cleanup = vi.fn();
    const end = scope(() => {
      expect(() => scope(() => JSON.parse('{'))).toThrow(SyntaxError);
      scope(() => onCleanup(() => expect.unreachable()));
      onCleanup(cleanup);
    });
    end();
    expect(cleanup).toHaveBeenCalledOnce();
  });

  it('takes its listeners and timers with it', () => {
    vi.useFakeTimers();
    const target = new EventTarget();
    const heard = [];
    const end = scope(() => {
      listen(target, 'click', () => heard.push('click'));
      delay(10, () => heard.push('soon'));
      delay(30, () => heard.push('late'));
    });
    for (const act of [() => {}, end]) {
      act();
      target.dispatchEvent(new Event('click'));
      vi.advanceTimersByTime(20);
    }
    expect(heard).toEqual(['click', 'soon']);
  });
});

describe('watch', () => {
  it('applies a plain value once', () => {
    const apply = vi.fn();
    watch('text', apply);
    expect(apply.mock.calls).toEqual([['text']]);
  });

  it('follows the result, and ends what one call started before the next', () => {
    const count = signal(1);
    const log = [];
    const end = scope(() =>
      watch(
        () => (count.value % 2 ? 'odd' : 'even'),
        (kind) => {
          log.push(kind);
          onCleanup(() => log.push(`no longer ${kind}`));
        },
      ),
    );
    count.value = 3;
    count.value = 4;
    end();
    count.value = 5;
    expect(log).toEqual(['odd', 'no longer odd', 'even', 'no longer even']);
  });

  it('does not follow what only its callback reads', () => {
    const other = signal(0);
    const apply = vi.fn(() => other.value);
    watch(() => 'same', apply);
    other.value++;
    expect(apply).toHaveBeenCalledOnce();
  });
});

it('works a memo out again only after its signals change', () => {
  const side = signal(2);
  const square = vi.fn(() => side.value * side.value);
  const area = memo(square);
  expect([area(), area()]).toEqual([4, 4]);
  side.value = 3;
  expect([area(), square.mock.calls.length]).toEqual([9, 2]);
});
