// Installs the project as a stranger would, in an empty folder, by each of the README's commands:
// from tarballs, and from the git URL of the last commit. Each README's first example must run by
// `import` and by `require`, and type-check with the oldest TypeScript and ours. An element and
// the command must run too, and the Python wheel. It needs `npm run tarballs` first.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync, transformSync } from 'esbuild';
import { checkOutput, examplesIn } from '../tests/support/examples.js';
import {
  playScriptTag,
  playTutorial,
  playTutorialOnline,
  playViteReact,
} from '../tests/support/outside-pages.js';
import { findChromium, requirement } from '../tests/support/requirements.js';
import { outputOf } from './run.js';
import { followTutorial } from '../tests/support/tutorial.js';
import { entryPoints, publicPackages, readJson, root, tarballFolder } from './workspace.js';

// What npm sets for this script would otherwise steer the npm of the empty folder.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|user_agent))/.test(name),
  ),
);

const run = (cwd, command, ...args) =>
  outputOf(command, args, { cwd, env: { ...env, NO_COLOR: '1' } });

const install = (folder, ...specifiers) =>
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', ...specifiers);

const RELEASED = join(root, 'tests/released');

const browser = requirement('Chromium', findChromium());

const readme = readFileSync(join(root, 'README.md'), 'utf8');
const [, oldestTypeScript] = /TypeScript (\d+\.\d+) or later/.exec(readme);

/** Runs the README's command that has `marker` in it, and fails if it prints an error. */
function runFromReadme(cwd, marker, value) {
  const line = readme.split('\n').find((text) => text.startsWith('npm ') && text.includes(marker));
  const output = run(cwd, 'bash', '-c', `exec 2>&1; ${line.replace(marker, `'${value}'`)}`);
  assert.doesNotMatch(output, /error/i);
}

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
  checkTypes(folder, scope);
}

/** The examples, the declarations of every entry point, and the programs of earlier releases. */
function checkTypes(folder, scope) {
  const entries = publicPackages().flatMap(({ id, folder: home }) =>
    Object.keys(entryPoints(home)).map((name) => `${scope}/${id}/${name}`.replace('/index', '')),
  );
  writeFileSync(
    join(folder, 'entries.mts'),
    entries.map((entry, i) => `export * as entry${i} from '${entry}';\n`).join(''),
  );
  for (const file of readdirSync(RELEASED)) {
    const program = readFileSync(join(RELEASED, file), 'utf8').replaceAll(
      "'@recreo/",
      `'${scope}/`,
    );
    writeFileSync(join(folder, file.replace(/ts$/, 'mts')), program);
  }
  install(folder, `typescript@~${oldestTypeScript}`, '@types/react@18');
  const sources = readdirSync(folder).filter((file) => /\.[mc]ts$/.test(file));
  const flags = '--noEmit --strict --module node16 --target es2022 --lib es2022,dom'.split(' ');
  for (const home of [folder, root]) {
    const tsc = join(home, 'node_modules/typescript/bin/tsc');
    run(folder, process.execPath, tsc, ...flags, ...sources);
  }
}

async function fromTarballs(folder) {
  const tarballs = readdirSync(tarballFolder).filter((file) => !/^recreo-\d/.test(file));
  assert.equal(tarballs.length, publicPackages().length);
  for (const tarball of tarballs) {
    const files = run(tarballFolder, 'tar', '-tzf', tarball).trim().split('\n');
    const others = files.filter(
      (file) => !file.startsWith('package/dist/') && !file.endsWith('CHANGELOG.md'),
    );
    assert.deepEqual(others.sort(), [
      'package/LICENSE',
      'package/README.md',
      'package/package.json',
    ]);
  }
  runFromReadme(root, '../my-game', folder);
  checkExamples(folder, '@recreo');
  checkCommand(folder);
  await checkElement(folder, '@recreo');
}

/** The two example pages, as their README sets them up. */
async function asPages(folder) {
  for (const [name, play] of Object.entries({
    'script-tag': playScriptTag,
    'vite-react': playViteReact,
  })) {
    const copy = join(folder, name);
    cpSync(join(root, 'apps/examples', name), copy, { recursive: true });
    runFromReadme(root, '../my-game', copy);
    run(copy, 'npm', 'run', '--if-present', 'build');
    if (browser) await play(browser, copy);
  }
}

async function fromGit(folder) {
  runFromReadme(folder, 'GIT_URL', `git+${pathToFileURL(root).href}`);
  checkExamples(folder, 'recreo');
  checkCommand(folder);
  await checkElement(folder, 'recreo');
}

/** The one-tag page, with the element bundled from its import. */
async function checkElement(folder, scope) {
  const contents = `import '${scope}/elements/tetris'; import '${scope}/elements/reserve.css';`;
  const stdin = { contents, resolveDir: folder };
  buildSync({ stdin, bundle: true, outfile: join(folder, 'game.js'), logLevel: 'error' });
  const page = readFileSync(join(root, 'apps/examples/script-tag/index.html'), 'utf8');
  writeFileSync(
    join(folder, 'index.html'),
    page.replace(/"node_modules.*?\.(js|css)"/g, '"game.$1"'),
  );
  if (browser) await playScriptTag(browser, folder);
}

function checkCommand(folder) {
  const recreo = (...args) => run(folder, 'npx', '--no', '--', 'recreo', ...args);
  assert.equal(recreo('--version').trim(), readJson(root, 'package.json').version);
  recreo('verify', join(root, 'packages/samegame/samples/replay-1.json'));
  // This one starts worker threads, which are files of their own.
  assert.ok(
    JSON.parse(recreo('simulate', 'samegame', '--games', '4', '--player', 'random', '--json')),
  );
}

async function byTutorial(folder) {
  const python = requirement('a Python with Gymnasium (RECREO_PYTHON)', env.RECREO_PYTHON);
  if (!python) return;
  // In place of its `pip install`, the Python that has Gymnasium is given the client's source.
  const client = [`PATH=${dirname(python)}:${env.PATH}`, `PYTHONPATH=${root}packages/gym/src`];
  const shell = (cwd, script) => run(cwd, 'env', ...client, 'bash', '-ec', script);
  const game = followTutorial(folder, shell);
  if (!browser) return;
  await playTutorial(browser, game);
  run(game, 'npx', 'tsc');
  await playTutorialOnline(browser, game);
}

const PLAY_GYM = `
import sys, gymnasium, recreo_gym
sys.stderr = sys.stdout
env = gymnasium.make("recreo/SameGame-v0", options={"board": ["AAA"]}, render_mode="rgb_array")
env.reset()
print(recreo_gym.__file__, env.step(0)[4]["status"], env.render().ndim)`;

/** The wheel, in a Python of its own that borrows only Gymnasium, with nothing but Node on its path. */
function fromWheel(folder) {
  const python = requirement('a Python with Gymnasium (RECREO_PYTHON)', env.RECREO_PYTHON);
  if (!python) return;
  const offline = ['--quiet', '--no-deps', '--no-index'];
  cpSync(join(root, 'packages/gym'), join(folder, 'source'), { recursive: true });
  run(folder, python, '-m', 'pip', 'wheel', ...offline, '--no-build-isolation', './source');
  rmSync(join(folder, 'source'), { recursive: true });
  run(folder, python, '-m', 'venv', '--system-site-packages', '--without-pip', 'venv');
  const own = join(folder, 'venv/bin/python');
  run(folder, own, '-m', 'pip', 'install', ...offline, '--find-links', '.', 'recreo-gym');
  mkdirSync(join(folder, 'bin'));
  const play = () => run(folder, 'env', '-i', `PATH=${join(folder, 'bin')}`, own, '-c', PLAY_GYM);
  assert.throws(play, /needs Node, and found none/);
  symlinkSync(process.execPath, join(folder, 'bin/node'));
  assert.match(play(), /venv.*site-packages.* won 3$/m);
}

const CHECKS = {
  tarballs: fromTarballs,
  pages: asPages,
  tutorial: byTutorial,
  wheel: fromWheel,
  git: fromGit,
};

for (const [name, check] of Object.entries(CHECKS)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  const folder = mkdtempSync(join(tmpdir(), 'recreo-install-'));
  try {
    writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
    await check(folder);
    console.log(`The check of ${name} passed with npm ${run(folder, 'npm', '-v').trim()}.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
