import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { buildSync } from 'esbuild';
import ts from 'typescript';
import { beforeAll, expect, it } from 'vitest';
import { readJson, root } from '../scripts/workspace.js';
import { checkOutput, examplesIn } from './support/examples.js';
import { TUTORIAL } from './support/tutorial.js';

const inside = (folder) => readdirSync(join(root, folder)).map((name) => join(folder, name));
const PAGES = ['.', 'docs', ...inside('packages'), ...inside('apps')]
  .flatMap(inside)
  .filter((file) => /(?<!CHANGELOG)\.md$/.test(file));

// Under the examples' app, where React and the engines resolve.
const SCRATCH = join(root, 'apps/examples/generated');

// The tutorial's samples are parts of one program, which the check of an install builds.
const EXAMPLES = PAGES.filter((page) => page !== TUTORIAL).flatMap((page) =>
  examplesIn(join(root, page)).map((example, i) => ({
    ...example,
    name: `${page}, sample ${i + 1}`,
    file: join(SCRATCH, `${page.replace(/\W/g, '-')}-${i + 1}.${example.language}`),
  })),
);

beforeAll(() => {
  mkdirSync(SCRATCH, { recursive: true });
  for (const { file, code } of EXAMPLES) writeFileSync(file, code);
  return () => rmSync(SCRATCH, { recursive: true });
});

it.each(EXAMPLES)('runs $name', (example) => {
  const outfile = `${example.file}.cjs`;
  const tsconfig = join(root, 'tsconfig.base.json');
  buildSync({
    entryPoints: [example.file],
    outfile,
    tsconfig,
    bundle: true,
    platform: 'node',
    jsx: 'automatic',
    // These two need files that only their builds have.
    external: ['@recreo/simulate', '@recreo/elements'],
  });
  checkOutput(example, execFileSync(process.execPath, [outfile], { encoding: 'utf8', env: {} }));
});

it('compiles every sample, and a program with rules of its own', () => {
  const { compilerOptions } = readJson(root, 'tsconfig.base.json');
  const settings = {
    ...compilerOptions,
    checkJs: true,
    allowJs: true,
    jsx: 'react-jsx',
    types: ['node', 'vite/client'],
    lib: ['ES2023', 'DOM', 'DOM.Iterable'],
  };
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...settings, noImplicitAny: false },
    root,
  );
  const files = [...EXAMPLES.map(({ file }) => file), join(root, 'tests/types.fixture.ts')];
  const program = ts.createProgram(files, {
    ...options,
    pathsBasePath: root,
    configFilePath: join(root, 'tsconfig.base.json'),
  });
  const faults = files.flatMap((file) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
  );
  expect(files.length).toBeGreaterThan(10);
  expect(
    faults.map(
      ({ file, messageText }) =>
        `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    ),
  ).toEqual([]);
});

const withoutCode = (markdown) => markdown.replace(/`[^`\n]+`/g, '');

it('links only to files that exist', () => {
  const links = PAGES.flatMap((page) =>
    Array.from(
      withoutCode(readFileSync(join(root, page), 'utf8')).matchAll(/\]\((?!https?:|#)([^)#]+)/g),
      ([, target]) => join(root, dirname(page), target),
    ),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((file) => !existsSync(file)).map((file) => relative(root, file))).toEqual([]);
});
