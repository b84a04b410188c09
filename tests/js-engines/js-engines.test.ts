// One replay, every JavaScript engine: the same final state, byte for byte.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { buildSync } from 'esbuild';
import { beforeAll, expect, it } from 'vitest';
import { root } from '../../scripts/workspace.js';
import { ENGINE_SOURCES } from '../support/engines';
import { findChromium, findProgram, requirement } from '../support/requirements.js';
import { recordGames, sampleGames } from './record';

const browser = requirement('Chromium', findChromium());
const SHELLS = Object.entries({
  Node: process.execPath,
  JavaScriptCore: requirement('jsc (Debian: libjavascriptcoregtk-4.0-bin)', findProgram('jsc')),
  SpiderMonkey: requirement('js102 (Debian: libmozjs-102-dev)', findProgram('js102')),
}).filter(([, program]) => program);

let recorded, games, script, folder;

beforeAll(() => {
  recorded = recordGames();
  games = [...recorded, ...sampleGames()];
  const names = ENGINE_SOURCES.map((_, i) => `engine${i}`);
  const contents = [
    ...ENGINE_SOURCES.map(
      (source, i) => `import { engine as ${names[i]} } from ${JSON.stringify(source)};`,
    ),
    `export const engines = [${names}];`,
    `export { finalStates } from './play';`,
  ].join('\n');
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: join(root, 'tests/js-engines') },
    tsconfig: join(root, 'tsconfig.base.json'),
    bundle: true,
    globalName: 'recreo',
    target: 'es2022',
    write: false,
  }).outputFiles;
  // In ASCII, since the shells disagree about a file's encoding.
  const replays = JSON.stringify(games.map(({ replay }) => replay)).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  script = `${text}\nvar states = recreo.finalStates(recreo.engines, ${replays});`;
  folder = mkdtempSync(join(tmpdir(), 'recreo-engines-'));
  return () => rmSync(folder, { recursive: true });
});

const expectSame = (states) =>
  expect(states.trimEnd().split('\n')).toEqual(games.map(({ save }) => save));

it('has recorded long games', () => {
  const lengths = (game) =>
    recorded
      .filter(({ replay }) => replay.game === game)
      .map(({ replay }) => replay.result.ticks ?? replay.actions.length);
  expect(Math.max(...lengths('arkanoid'))).toBeGreaterThan(5 * 60 * 60);
  expect(Math.min(...lengths('tetris'))).toBeGreaterThan(2000);
  expect(Math.max(...lengths('minesweeper'))).toBeGreaterThan(500);
  expect(Math.max(...lengths('samegame'))).toBeGreaterThan(300);
});

it('has a variant of each game that takes one, and a match', () => {
  const varied = games
    .filter(({ replay }) => replay.options.variant)
    .map(({ replay }) => replay.game);
  expect(varied).toEqual(expect.arrayContaining(['samegame', 'tetris', 'minesweeper', 'arkanoid']));
  expect(games.map(({ replay }) => replay.game)).toContain('tetris-versus');
});

it.each(SHELLS)('%s reaches the same states', (_, program) => {
  const file = join(folder, 'play.cjs');
  writeFileSync(file, `${script}\n(globalThis.print ?? console.log)(states);`);
  expectSame(execFileSync(program, [file], { encoding: 'utf8', maxBuffer: Infinity }));
});

it.runIf(browser)('Chromium reaches the same states', async () => {
  const running = await chromium.launch({ executablePath: browser });
  try {
    const page = await running.newPage();
    await page.addScriptTag({ content: script });
    expectSame(await page.evaluate('states'));
  } finally {
    await running.close();
  }
});
