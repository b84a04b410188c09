// Installs the project as a stranger would, in an empty folder: from packed tarballs, and from the
// git URL of the last commit. Each README's first example must run by `import` and by `require`,
// and type-check as both. Build first.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import { checkOutput, examplesIn } from '../tests/support/examples.js';
import { publicPackages, readJson, root } from './workspace.js';

// What npm sets for this script would otherwise steer the npm of the empty folder.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|user_agent))/.test(name),
  ),
);

const run = (cwd, command, ...args) =>
  execFileSync(command, args, {
    cwd,
    env: { ...env, NO_COLOR: '1' },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });

const install = (folder, ...specifiers) =>
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', ...specifiers);

function checkExamples(folder, scope) {
  const readmes = [{ id: 'recreo', folder: root }, ...publicPackages()];
  for (const { id, folder: home } of readmes) {
    const [example] = examplesIn(join(home, 'README.md'));
    assert.ok(example.prints.length > 0, `The example of ${id} promises no output.`);
    const code = example.code.replaceAll("'@recreo/", `'${scope}/`);
    for (const [format, letter] of [
      ['esm', 'm'],
      ['cjs', 'c'],
    ]) {
      writeFileSync(join(folder, `${id}.${letter}ts`), code);
      writeFileSync(
        join(folder, `${id}.${letter}js`),
        transformSync(code, { loader: 'ts', format }).code,
      );
      checkOutput(example, run(folder, process.execPath, `${id}.${letter}js`));
    }
  }
  const sources = readdirSync(folder).filter((file) => /\.[mc]ts$/.test(file));
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const flags = '--noEmit --strict --module node16 --target es2022 --lib es2022,dom'.split(' ');
  execFileSync(process.execPath, [tsc, ...flags, ...sources], { cwd: folder, stdio: 'inherit' });
}

function fromTarballs(folder) {
  run(
    root,
    'npm',
    'run',
    '-s',
    'pnpm',
    '--',
    '--filter',
    './packages/*',
    '--filter',
    '!@recreo/ui',
    'pack',
    '--pack-destination',
    folder,
  );
  const tarballs = readdirSync(folder).filter((file) => file.endsWith('.tgz'));
  assert.equal(tarballs.length, publicPackages().length);
  for (const tarball of tarballs) {
    const files = run(folder, 'tar', '-tzf', tarball).trim().split('\n');
    const others = files.filter(
      (file) => !file.startsWith('package/dist/') && !file.endsWith('CHANGELOG.md'),
    );
    assert.deepEqual(others.sort(), [
      'package/LICENSE',
      'package/README.md',
      'package/package.json',
    ]);
  }
  install(folder, ...tarballs.map((file) => `./${file}`));
  checkExamples(folder, '@recreo');
}

function fromGit(folder) {
  install(folder, `git+${pathToFileURL(root).href}`);
  checkExamples(folder, 'recreo');
  const recreo = (...args) => run(folder, join(folder, 'node_modules/.bin/recreo'), ...args);
  assert.equal(recreo('--version').trim(), readJson(root, 'package.json').version);
  recreo('verify', join(root, 'packages/samegame/samples/replay-1.json'));
  // This one starts worker threads, which are files of their own.
  assert.ok(
    JSON.parse(recreo('simulate', 'samegame', '--games', '4', '--player', 'random', '--json')),
  );
}

for (const [name, check] of Object.entries({ tarballs: fromTarballs, git: fromGit })) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  const folder = mkdtempSync(join(tmpdir(), 'recreo-install-'));
  try {
    writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
    check(folder);
    console.log(`Installed from ${name}: the examples run and type-check.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
