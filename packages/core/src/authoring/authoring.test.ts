import * as v from 'valibot';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { counter, thrown } from '../counter.fixture';
import { GameError } from '../errors';
import {
  checkAction,
  checkBoolean,
  checkChoice,
  checkInteger,
  checkOptions,
  checkPosition,
  checkShape,
  checkSize,
  compileWasm,
  checkCount,
  checkRandomState,
  integerSchema,
  openSave,
  randomStateSchema,
  readSave,
  recordOf,
  unchecked,
} from './index';

it.each([
  [() => checkOptions(null, []), 'invalid-options', 'The options must be an object, not null.'],
  [
    () => checkOptions({ sed: 1 }, ['seed']),
    'invalid-options',
    'The option "sed" does not apply; expected seed.',
  ],
  [
    () => checkInteger('n', 1.5, 0, 3),
    'invalid-options',
    'n must be a whole number from 0 to 3, not 1.5.',
  ],
  [
    () => checkSize('rows', 0, 9),
    'invalid-options',
    'rows must be a whole number from 1 to 9, not 0.',
  ],
  [() => checkSize('rows', 10, 9), 'too-large', 'rows must be a whole number from 1 to 9, not 10.'],
  [
    () => checkChoice('side', 'up', ['a', 1]),
    'invalid-options',
    'side must be one of "a", 1, not "up".',
  ],
  [
    () => checkBoolean('on', 1, 'invalid-action'),
    'invalid-action',
    'on must be one of true, false, not 1.',
  ],
  [() => checkPosition(3, 2, 2), 'invalid-argument', 'A position must be { row, column }, not 3.'],
  [
    () => checkPosition({ row: 2, column: 0 }, 2, 3),
    'out-of-bounds',
    'row must be a whole number from 0 to 1, not 2.',
  ],
  [
    () => checkPosition({ row: 0, column: -1 }, 2, 3),
    'out-of-bounds',
    'column must be a whole number from 0 to 2, not -1.',
  ],
  [
    () => checkPosition({ row: NaN }, 2, 3),
    'invalid-argument',
    'row must be a whole number from 0 to 1, not NaN.',
  ],
  [
    () => checkPosition({ row: 0 }, 2, 3),
    'invalid-argument',
    'column must be a whole number from 0 to 2, not undefined.',
  ],
  [() => checkAction('left'), 'invalid-action', 'An action must be an object, not "left".'],
  [
    () => checkShape(v.strictObject({}), { a: 1 }, 'invalid-file', 'file'),
    'invalid-file',
    'The file is not valid at "a": it does not belong here.',
  ],
])('names the value and what was expected (%#)', (attempt, code, message) => {
  expect(thrown(attempt)).toMatchObject({ code, message });
});

it('passes sound values through, and ignores an option set to undefined', () => {
  expect(checkOptions({ seed: 1, other: undefined }, ['seed']).seed).toBe(1);
  expect([checkSize('rows', 9, 9), checkBoolean('on', false)]).toEqual([9, false]);
});

describe('a save', () => {
  const save = counter.serialize(counter.initialize({ seed: 1 }));

  it.each([
    [{ game: 'chess' }, 'invalid-save', 'This is a save of "chess", not of "counter".'],
    [{ version: 2 }, 'unsupported', 'version 2 of the save format'],
    [{ rulesVersion: 2 }, 'unsupported', 'version 2 of the rules'],
  ])('with %j is refused', (change, code, message) => {
    expect(thrown(() => counter.deserialize({ ...save, ...change }))).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });

  it.each([
    [{ ticks: 0 }, 'at "score": it is missing'],
    [{ ...save.state, score: 0.5 }, 'expected integer, found 0.5'],
    [{ ...save.state, random: [0, 0, 0, 0] }, 'never all zeros'],
  ])('that is read with a schema names the fault of %j', (state, message) => {
    const schema = v.object({ score: integerSchema(), random: randomStateSchema() });
    expect(thrown(() => readSave(save, { ...save, state }, schema, () => null))).toMatchObject({
      code: 'invalid-save',
      message: expect.stringContaining(message),
    });
  });

  it('tells its builder which versions were read', () => {
    const format = { game: 'g', version: 2, rulesVersion: 1 };
    const old = { ...format, version: 1, state: 7 };
    const build = (...given) => given;
    expect(openSave({ ...format, rulesVersion: 3 }, old, build)).toEqual([7, 1, 1]);
    expect(readSave(format, old, v.number(), build)).toEqual([7, 1]);
  });

  it.each([
    [null, 'save must be an object, not null.'],
    [{ ...save, game: 7 }, 'save.game must be a string, not 7.'],
    [{ ...save, version: NaN }, 'save.version must be a number, not NaN.'],
    [{ ...save, state: undefined }, 'save.state is missing.'],
    [{ ...save, state: { score: -1 } }, 'state.score must be a whole number from 0'],
    [{ ...save, state: { score: 1, random: [1, 2, 3] } }, 'state.random must be a list of 4'],
    [{ ...save, state: { score: 1, random: [1, 2, 3, 2 ** 31] } }, 'state.random[3] must be'],
    [{ ...save, state: { score: 1, random: [0, 0, 0, 0] } }, 'never all zeros'],
  ])('that is read with field checks names its fault (%#)', (data, message) => {
    const check = recordOf({ score: checkCount, random: checkRandomState });
    expect(thrown(() => openSave(save, data, (saved) => check('state', saved)))).toMatchObject({
      code: 'invalid-save',
      message: expect.stringContaining(message),
    });
  });

  it('keeps only the fields that it checks', () => {
    const check = recordOf({ random: checkRandomState, note: unchecked });
    expect(check('state', { random: [0, 0, 0, -1], extra: 1 })).toEqual({ random: [0, 0, 0, -1] });
  });

  it('that contradicts itself is invalid, but a bug is not hidden', () => {
    const open = (error) =>
      thrown(() =>
        readSave(save, save, v.unknown(), () => {
          throw error;
        }),
      );
    expect(open(new GameError('too-large', 'Big.')).code).toBe('invalid-save');
    expect(open(new TypeError())).toBeInstanceOf(TypeError);
  });
});

describe('compileWasm', () => {
  // (module (import "env" "memory" (memory 1)) (func (export "f") (result i32) i32.const 42))
  const sections = [
    '0061736d01000000',
    '0105016000017f',
    '020f0103656e76066d656d6f7279020001',
    '03020100',
    '07050101660000',
    '0a06010400412a0b',
  ];
  const bytes = Buffer.from(sections.join(''), 'hex');

  it.each([bytes, bytes.toString('base64')])(
    'starts instances with memories of their own (%#)',
    (code) => {
      const start = compileWasm(code);
      expect(start(0).exports.f()).toBe(42);
      expect(start(65_537).memory.buffer.byteLength).toBe(131_072);
    },
  );

  it('gives nothing for code that this engine cannot compile', () => {
    expect(compileWasm(bytes.subarray(0, 20))).toBeUndefined();
  });

  it('refuses to grow a memory past what there is, and leaves it as it was', () => {
    const { memory } = compileWasm(bytes)(0);
    expect(() => memory.grow(65_536)).toThrow(expect.objectContaining({ code: 'over-budget' }));
    expect(memory.buffer.byteLength).toBe(65_536);
  });

  it('gives a program only while there is room for a memory to start it with', () => {
    const start = compileWasm(bytes);
    const refusing = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function () {
      throw new RangeError('could not allocate memory');
    });
    onTestFinished(() => refusing.mockRestore());
    expect(start(0).exports.f()).toBe(42);
    expect(() => start(0)).toThrow(expect.objectContaining({ code: 'unsupported' }));
    expect(compileWasm(bytes)).toBeUndefined();
  });
});
