import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { APP, recreo, tempFolder } from '../common/command.fixture';

const solution = readFileSync(join(APP, 'src/samegame/solution.fixture.mjs'), 'utf8');

const grade = (files, ...flags) =>
  recreo(['samegame', 'grade', ...Object.keys(files), '--boards', 2, ...flags], {
    cwd: tempFolder(files),
  });

it('passes a right solution, whatever it prints or leaves running', () => {
  const noisy = `${solution}\nconsole.log('hello'); setInterval(() => {}, 1000);`;
  const { status, stdout } = grade({ 'ana.mjs': noisy });
  expect(stdout).toMatch(/^ana.mjs: 6 of 6 functions pass.\n( {2}\w+ +passes [\d,]+ cases\n){6}$/);
  expect(status).toBe(0);
});

it('shows the smallest board that fails, and goes on to the next file', () => {
  const { status, stdout } = grade({
    'a.mjs': 'export function {',
    'b.cjs': 'module.exports = { puntosAGenerar: (block) => Math.max(block.length - 2, 0) ** 2 };',
  });
  expect(stdout).toContain('a.mjs: It cannot be loaded. SyntaxError');
  expect(stdout).toMatch(
    /points +FAILS on this board\n +AA\n +points\(.*\n +Expected 1000, but got 0/,
  );
  expect(stdout).toContain('0 of 2 files passed.');
  expect(status).toBe(1);
});

it('fails a function that hangs or exits, and still grades the others', () => {
  const broken = solution
    .replace('function points(block, board) {', '$& process.exit(3);')
    .replace('function sortBlock(block) {', '$& for (;;);');
  const [{ file, functions }] = JSON.parse(
    grade({ 'a.mjs': broken }, '--json', '--timeout', 3).stdout,
  );
  expect(file).toBe('a.mjs');
  expect(functions).toMatchObject({
    getBlock: { passed: true },
    points: { failure: { message: 'It exited with code 3.' } },
    sortBlock: { failure: { message: 'It did not finish in 3 s.' } },
    removeBlock: { passed: true },
  });
});

it('names a missing file before it grades any', () => {
  expect(grade({ 'a.mjs': solution }, 'b.mjs')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'recreo: b.mjs: No such file or directory.\n',
  });
});
