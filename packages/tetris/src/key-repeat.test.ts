import { describe, expect, it } from 'vitest';
import { createKeyRepeat, repeatKeys } from './index';

const press = (key) => ({ type: 'press', key });
const release = (key) => ({ type: 'release', key });
const SIGNS = { left: '<', right: '>', softDrop: 'v' };

/** Plays inputs, where a number is that many ticks, and draws the moves with a dot for each tick. */
function timeline(inputs, options) {
  let keys = createKeyRepeat(options);
  let drawn = '';
  for (const input of inputs.flatMap((i) =>
    typeof i === 'number' ? Array(i).fill({ type: 'tick' }) : i,
  )) {
    const next = repeatKeys(Object.freeze(keys), input);
    keys = next.keys;
    drawn +=
      (input.type === 'tick' ? '.' : '') +
      next.moves.map(({ type }) => SIGNS[type] ?? '?').join('');
  }
  return drawn;
}

describe('key repeat', () => {
  it('moves at once, after 10 ticks, then every 2, until the key is let go', () => {
    expect(timeline([press('left'), 14, release('left'), 3])).toBe('<..........<..<..<...');
    expect(timeline([press('softDrop'), 12])).toBe('v..........v..v');
  });

  it('takes other timings', () => {
    expect(timeline([press('right'), press('softDrop'), 4], { delay: 3, interval: 1 })).toBe(
      '>v...>v.>v',
    );
    expect(timeline([press('softDrop'), 4], { softDropDelay: 2 })).toBe('v..v..v');
  });

  it('carries fractions of a tick over', () => {
    expect(timeline([press('left'), 7], { delay: 1.5, interval: 1.5 })).toBe('<..<.<..<.<.');
    expect(timeline([press('left'), 3], { delay: 1, interval: 0.5 })).toBe('<.<.<<.<<');
    expect(timeline([press('left'), 31], { delay: 1, interval: 0.1 })).toMatch(
      /^<\.<(\.<{10}){30}$/,
    );
  });

  it('crosses the widest field at once with an interval of 0', () => {
    expect(timeline([press('right'), 2], { delay: 1, interval: 0 })).toMatch(/^>(\.>{40}){2}$/);
  });

  it('drops at a rate of its own, up to instant', () => {
    const options = { delay: 1, softDropInterval: 1 };
    expect(timeline([press('left'), press('softDrop'), 3], options)).toBe('<v.<v.v.<v');
    const instant = { softDropDelay: 0, softDropInterval: 0 };
    expect(timeline([press('softDrop')], instant)).toMatch(/^v{80,}$/);
  });

  it('keeps the delay of a soft drop from the other keys', () => {
    expect(timeline([press('left'), 3], { delay: 3, softDropDelay: 1 })).toBe('<...<');
  });

  it('starts with no key down, and is back there when focus is lost', () => {
    const start = createKeyRepeat();
    expect(start).toEqual({ delay: 10, interval: 2, softDropDelay: 10, down: [] });
    expect(repeatKeys(repeatKeys(start, press('left')).keys, { type: 'blur' }).keys).toEqual(start);
  });

  it("ignores the system's own repeats", () => {
    expect(timeline([press('left'), 2, press('left'), 1], { delay: 3 })).toBe('<...<');
  });

  it('lets the later of left and right win, and the other return after a new delay', () => {
    const inputs = [press('left'), 2, press('right'), 5, release('right'), 3];
    expect(timeline(inputs, { delay: 3 })).toBe('<..>...>..>...<');
  });

  it('keeps the beat of the winner when the other key is let go', () => {
    expect(timeline([press('left'), press('right'), 2, release('left'), 1], { delay: 3 })).toBe(
      '<>...>',
    );
  });

  it('releases every key when focus is lost', () => {
    expect(timeline([press('left'), press('softDrop'), { type: 'blur' }, 3], { delay: 1 })).toBe(
      '<v...',
    );
  });

  it('refuses bad settings and inputs', () => {
    for (const options of [
      { delay: -1 },
      { softDropInterval: NaN },
      { softDropDelay: 601 },
      { das: 1 },
    ]) {
      expect(() => createKeyRepeat(options)).toThrow(
        expect.objectContaining({ code: 'invalid-options' }),
      );
    }
    for (const input of [null, press('hardDrop'), release(undefined), { type: 'focus' }]) {
      expect(() => repeatKeys(createKeyRepeat(), input)).toThrow(
        expect.objectContaining({ code: 'invalid-action' }),
      );
    }
  });
});
