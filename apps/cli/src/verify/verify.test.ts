import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom, createSession, dispatch, formatReplay, toReplay } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import { APP, recreo } from '../common/command.fixture';
import { GAME_IDS, loadDescription } from '../common/engines';

const OPTIONS = {
  samegame: { difficulty: 'medium', seed: 1 },
  tetris: { rules: 'guideline', seed: 1 },
  minesweeper: { difficulty: 'easy', seed: 1 },
  arkanoid: { seed: 1 },
  'tetris-versus': { seed: 1, variant: { columns: 6 } },
  'tetris-research': { seed: 1 },
  life: { width: 12, height: 12, seed: 1 },
};

async function randomReplay(game) {
  const { engine } = await loadDescription(game);
  const random = createRandom(1);
  let session = createSession(engine, OPTIONS[game]);
  for (let i = 0; i < 30 && engine.status(session.state) === 'playing'; i++) {
    session = dispatch(session, random.pick(engine.actions(session.state)));
  }
  return toReplay(session);
}

function verify(input, ...flags) {
  const { status, stdout } = recreo(['verify', '-', '--json', ...flags], { input });
  return { exit: status, ...JSON.parse(stdout) };
}

describe('a replay', () => {
  it.each(GAME_IDS)('of %s gives its true result', async (game) => {
    const replay = await randomReplay(game);
    const { status, result } = replay;
    expect(verify(formatReplay(replay))).toMatchObject({
      exit: 0,
      valid: true,
      game,
      status,
      result,
    });
  });

  it('with a raised score fails, and gives the true one', async () => {
    const replay = await randomReplay('samegame');
    expect(verify(formatReplay({ ...replay, result: { score: 99_999 } }))).toMatchObject({
      exit: 1,
      valid: false,
      fault: { code: 'false-claim' },
      result: replay.result,
    });
  });

  it.each([
    [{}, ['--options', '{"seed":1,"rules":"guideline"}', '--game', 'tetris'], undefined],
    [{}, ['--options', '{"seed":1}'], 'wrong-options'],
    [{}, ['--game', 'life'], 'wrong-game'],
    [{}, ['--budget', 5], 'over-budget'],
    [{}, ['--max-actions-per-tick', 1], 'too-many-actions'],
    [{ actions: [{ type: 'tick', count: 1e15 }] }, [], 'over-budget'],
    [{ actions: [{ type: 'fly' }] }, [], 'invalid-action'],
    [{ game: 'constructor' }, [], 'unsupported'],
    [{ status: 7 }, [], 'invalid-replay'],
  ])('changed by %j and held to %j has the fault %s', async (changes, flags, code) => {
    const { exit, fault } = verify(
      JSON.stringify({ ...(await randomReplay('tetris')), ...changes }),
      ...flags,
    );
    expect([exit, fault?.code]).toEqual([code ? 1 : 0, code]);
  });
});

it.each([
  ['a comment above', (text) => `// My best game\n${text}`, 1, /no comments/],
  ['a comment inside', (text) => text.replace('\n', '\n\n  # mine\n'), 3, /no comments/],
  ['a title above', (text) => `\nMy best game\n\n${text}`, 2, /nothing may come before/],
  ['a title on its line', (text) => `Replay: ${text}`, 1, /nothing may come before/],
  ['a lost comma', (text) => text.replace('"samegame",', '"samegame"'), 5, /not valid JSON/],
])('gives the line and the cause for a replay with %s', async (_, change, line, cause) => {
  const { fault } = verify(change(formatReplay(await randomReplay('samegame'))));
  expect(fault).toEqual({ code: 'invalid-replay', line, message: expect.stringMatching(cause) });
});

it('calls a save by its name', async () => {
  const { initialize, serialize } = (await loadDescription('tetris')).engine;
  const { fault } = verify(JSON.stringify(serialize(initialize({ seed: 1 }))));
  expect(fault.message).toBe('This is a save, not a replay: it has no moves.');
});

describe('a history', () => {
  const history = readFileSync(join(APP, 'examples/lost-history.txt'), 'utf8');

  it('gives its result, in any encoding', () => {
    const score = [...history.matchAll(/Score: (\d+)/g)].at(-1)[1];
    const input = Buffer.from(`\uFEFF${history.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(recreo(['verify', '-'], { input })).toEqual({
      status: 0,
      stdout: `Valid. The game of samegame is lost, with a score of ${score}.\n`,
      stderr: '',
    });
  });

  it('names the first step at fault', () => {
    const input = history.replace(/(Step [23]:.*\nScore: )\d+/g, '$1500');
    expect(recreo(['verify', '-'], { input })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^Not valid\. Line \d+: Step 2 does not follow.*not 500\.\n$/),
    });
  });
});

it('says so when given a state', () => {
  expect(verify('AAB\n').fault.message).toMatch(/^This is neither a replay nor a SameGame history/);
});
