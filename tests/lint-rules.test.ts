// Shows that the rules which guard the architecture can fail.
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, it } from 'vitest';
import { root } from '../scripts/workspace.js';

const eslint = new ESLint({ cwd: root, overrideConfig: ts.configs.disableTypeChecked });

it.each([
  ['packages/tetris', "export * from '@recreo/samegame';", 'no-restricted-imports'],
  ['packages/tetris', "export * from '@recreo/ui';", 'no-restricted-imports'],
  ['packages/tetris', "export * from 'node:fs';", 'no-restricted-imports'],
  ['packages/core', "export * from '@recreo/life';", 'no-restricted-imports'],
  ['packages/ui', "export * from '@recreo/life';", 'no-restricted-imports'],
  ['apps/home', "export * from '../../../packages/life/src';", 'no-restricted-imports'],
  ['apps/life', "export * from '@recreo/elements/shared';", 'no-restricted-imports'],
  ['packages/life', 'export const x = Math.random();', 'no-restricted-properties'],
  ['packages/arkanoid', 'export const x = Math.sin(1);', 'no-restricted-properties'],
  ['packages/arkanoid', 'export const x = 2 ** 0.5;', 'no-restricted-syntax'],
  ['packages/minesweeper', 'export const x = Date.now();', 'no-restricted-globals'],
  ['apps/cli', 'export const [a, b] = [1, 2];', 'recreo/no-tuple-assignment'],
  ['apps/cli', 'export const [a, b] = [1, 2] as const;', 'recreo/no-tuple-assignment'],
  [
    'packages/core',
    'export const f = (p) => ([p.x, p.y] = [p.y, 0]);',
    'recreo/no-tuple-assignment',
  ],
])('in %s, refuses %s', async (folder, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, {
    filePath: `${root}${folder}/src/sample.ts`,
  });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});

it.each([
  'export const swap = (a) => ([a[0], a[1]] = [a[1]!, a[0]!]);',
  'export const [first, second] = [...new Set([1, 2])];',
])('allows %s', async (code) => {
  const [{ messages }] = await eslint.lintText(code, {
    filePath: `${root}packages/core/src/sample.ts`,
  });
  expect(messages).toEqual([]);
});
