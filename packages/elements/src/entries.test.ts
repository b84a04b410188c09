import { expect, it } from 'vitest';

it.each(['samegame', 'tetris', 'versus', 'minesweeper', 'arkanoid', 'life'])(
  '/%s can be imported where there is no DOM',
  async (name) => {
    const globals = Object.keys(globalThis);
    const entry = await import(`./${name}/index.ts`);
    expect(entry).toMatchObject({ mount: expect.any(Function), draw: expect.any(Function) });
    expect(Object.keys(globalThis)).toEqual(globals);
  },
);
