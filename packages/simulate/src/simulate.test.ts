// The library with its real worker processes, whose program is built here from the source.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { verifyReplay } from '@recreo/core';
import { engine, initialize } from '@recreo/samegame';
import { build } from 'esbuild';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { merge, simulate, summarize, verifyWithEngine } from '.';
import { countdown, firstMoveGames, program, SMALL, tempFile } from './bots.fixture';

const outdir = vi.hoisted(() => `${import.meta.dirname}/../node_modules/.cache/worker`);

vi.mock('node:module', () => ({
  createRequire: () => ({ resolve: (name) => `${outdir}/${name}` }),
}));

beforeAll(async () => {
  await build({
    entryPoints: [fileURLToPath(new URL('simulate.worker.ts', import.meta.url))],
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
  });
  writeFileSync(`${outdir}/package.json`, '{ "type": "module" }');
});

const RUN = { game: 'samegame', options: SMALL, players: ['random'], games: 40, threads: 1 };
const read = (path) => readFileSync(path, 'utf8');

async function outcomesOf(options) {
  const outcomes = [];
  const onGames = (games) => void outcomes.push(...games.map((game) => game.outcomes[0]));
  return { summary: await simulate({ ...RUN, ...options, onGames }), outcomes };
}

describe('a bot that takes its worker with it', () => {
  // It goes wrong at the third move of game 90, by when a worker plays many games at a time.
  const { board } = initialize({ ...SMALL, seed: '1-90' });
  const doomed = (fault) => `turn = view.board.join() === '${board.join()}' ? 1 : turn && turn + 1;
    if (turn === 3) { ${fault} }`;
  const module = (fault) =>
    tempFile(
      'bot.mjs',
      `export default (_, turn = 0) => (view, actions) => { ${doomed(fault)} return actions[0]; };`,
    );
  const exec = (fault) =>
    `exec:${program(`const { view, actions } = message; if (!actions) { turn = 0; continue; } ${doomed(fault)} say(actions[0]);`, 'let turn;')}`;

  it.each([
    ['for (;;);', 'timeout', module, 2],
    ['return new Promise(() => {});', 'timeout', module, 2],
    ['(async () => { for (;;) await 0; })();', 'timeout', module, firstMoveGames(90)[89].moves],
    [`process.kill(process.pid, 'SIGKILL');`, 'crashed', module, 2],
    ['for (;;);', 'timeout', exec, 2],
  ])('by %s loses only that game, case %#', async (fault, kind, bot, moves) => {
    const { outcomes, summary } = await outcomesOf({
      players: [bot(fault)],
      games: 120,
      timeout: kind === 'timeout' ? 2 : 60,
    });
    expect(outcomes.toSpliced(89, 1)).toEqual(firstMoveGames(120).toSpliced(89, 1));
    const { failure, score } = outcomes[89];
    expect(summary.players[0]).toMatchObject({ failed: 1, failures: [{ number: 90, kind }] });
    expect(failure.replay.actions).toHaveLength(moves);
    expect(verifyReplay(engine, failure.replay)).toMatchObject({ valid: true, result: { score } });
  });

  it('between two batches loses nothing', async () => {
    const pids = tempFile('pids', '');
    const bot = `import * as fs from 'node:fs'; fs.writeFileSync('${pids}', String(process.pid));
      export default () => (view, actions) => actions[0];`;
    let isFirst = true;
    async function onGames() {
      if (!isFirst) return;
      isFirst = false;
      // The run is only so far ahead of its reader, and then the worker is idle.
      await new Promise((resolve) => setTimeout(resolve, 1000));
      process.kill(Number(read(pids)), 'SIGKILL');
    }
    const { players } = await simulate({ ...RUN, players: [tempFile('bot.mjs', bot)], onGames });
    expect(players[0].failed).toBe(0);
  });

  it('as it loads ends the run', async () => {
    const bot = tempFile('bot.mjs', `process.kill(process.pid, 'SIGKILL');`);
    await expect(simulate({ ...RUN, players: [bot] })).rejects.toThrow(
      'did not load: its process ended with SIGKILL',
    );
  });
});

describe('the output of a run', () => {
  let whole, expected;
  beforeAll(async () => {
    whole = '';
    const output = async (text) => {
      for await (const piece of text) whole += piece;
    };
    expected = await simulate({ ...RUN, seed: 'ñ', output });
  });
  const resume = (output, changes) =>
    simulate({ ...RUN, seed: 'ñ', output, resume: true, ...changes });

  it.each([undefined, 0, 50, 'header', 1000, -1, Infinity])(
    'is resumed from %s bytes to those of one run',
    async (cut) => {
      const bytes = Buffer.from(whole);
      const end = cut === 'header' ? bytes.indexOf('\n') + 1 : cut;
      const output = tempFile('out', end === undefined ? end : bytes.subarray(0, end));
      expect(await resume(output)).toEqual(expected);
      expect(read(output)).toBe(whole);
    },
  );

  it.each([
    [(text) => text, { games: 41 }, 'different run: see "games"'],
    [(text) => text, { shard: { index: 1, count: 2 } }, 'different run: see "last"'],
    [(text) => text.replaceAll('\n', '\r\n'), {}, 'line ends or its encoding'],
    [(text) => text.replace('"number":2', '"number":3'), {}, 'Line 3: Expected game 2'],
    [() => 'my notes', {}, 'not the --output'],
  ])('is left alone if it cannot be resumed, case %#', async (damage, changes, message) => {
    const output = tempFile('out', damage(whole));
    await expect(resume(output, changes)).rejects.toThrow(message);
    expect(read(output)).toBe(damage(whole));
  });

  it('is summed up as far as it goes after an abort', async () => {
    const output = tempFile('out');
    const controller = new AbortController();
    const summary = await simulate({
      ...RUN,
      games: 1e9,
      output,
      signal: controller.signal,
      onGames: () => controller.abort(),
    });
    expect(summary).toMatchObject({ complete: false, played: 1 });
    expect(await summarize(output)).toEqual(summary);
  });

  it('is not begun if the run is aborted first', async () => {
    const output = tempFile('out');
    expect((await simulate({ ...RUN, output, signal: AbortSignal.abort() })).played).toBe(0);
    expect(existsSync(output)).toBe(false);
  });

  it('is made again from its shards, on any number of workers', async () => {
    const [first, second, output] = ['1', '2', 'all'].map((name) => tempFile(name));
    await simulate({ ...RUN, seed: 'ñ', output: first, shard: { index: 1, count: 2 }, threads: 2 });
    await simulate({ ...RUN, seed: 'ñ', output: second, shard: { index: 2, count: 2 } });
    expect(await merge([second, first], { output })).toEqual(expected);
    expect(read(output)).toBe(whole);
  });

  it.runIf(existsSync('/dev/full'))('names its file when the disk is full', async () => {
    await expect(simulate({ ...RUN, output: '/dev/full' })).rejects.toMatchObject({
      code: 'ENOSPC',
      path: '/dev/full',
    });
  });

  it.each([
    (path) => ({ players: [path] }),
    (path) => ({ players: [`exec:python3 '${path}' --fast`] }),
    (path) => ({ players: [`exec:bot --model="${path}"`] }),
    (path) => ({ game: undefined, engine: path }),
  ])('never replaces an input, case %#', async (name) => {
    const output = tempFile('my bot.mjs', countdown());
    await expect(simulate({ ...RUN, ...name(output), output })).rejects.toThrow(
      'which is an input',
    );
  });
});

it("plays, merges and verifies a user's game", async () => {
  const engine = tempFile(
    'engine.mjs',
    `${countdown()} export const player = () => (view, actions) => actions[0];`,
  );
  const output = tempFile('out');
  const summary = await simulate({ engine, games: 2, output, threads: 1 });
  expect(summary.players).toMatchObject([{ name: 'solver', won: 2, score: { value: -1.5 } }]);
  expect(await merge([output])).toEqual(summary);
  await expect(simulate({ engine, game: 'tetris' })).rejects.toThrow('is the engine of countdown');

  const claim = {
    format: 'recreo-replay',
    version: 1,
    game: 'countdown',
    rulesVersion: 1,
    options: {},
  };
  const verdict = await verifyWithEngine(
    engine,
    {
      ...claim,
      actions: [],
      status: 'won',
      result: { score: 9 },
    },
    { budget: Infinity, maxActionsPerTick: 5 },
  );
  expect(verdict).toMatchObject({ fault: { code: 'false-claim' }, result: { score: 1 } });
});

describe("a user's description", () => {
  const module = (fields, changes) =>
    tempFile('game.mjs', `${countdown(changes)} export default { engine, ${fields} };`);
  const LAST = '() => (view, actions) => actions.at(-1)';

  it('gives its players, its defaults, its cap and whether it can be won', async () => {
    const engine = module(
      `players: { quick: ${LAST}, slow: { load: async () => () => (view, actions) => actions[0] } },
      defaults: (options) => ({ from: 9, ...options }), maxMoves: 7, isWinnable: () => false`,
      'initialize: ({ from }) => ({ left: from, moves: 0 })',
    );
    const output = tempFile('out');
    const summary = await simulate({ engine, games: 1, threads: 1, output });
    expect(summary.players).toMatchObject([
      { name: 'quick', winRate: null, score: { value: -1.5 } },
    ]);
    expect(await merge([output])).toEqual(summary);
    expect(
      (await simulate({ engine, games: 1, threads: 1, players: ['slow'] })).players[0].capped,
    ).toBe(1);
  });

  // Whoever takes the last of the five wins, and can be sure to by leaving a multiple of three.
  const TURNS = `status: ({ left, moves }) => (left > 0 ? 'playing' : moves % 2 ? 'won' : 'lost')`;
  const PLAYERS = `players: { best: () => ({ left }) => ({ type: 'count', by: left % 3 || 1 }), greedy: ${LAST} }`;

  it('makes a match of two players who take turns', async () => {
    const engine = module(`${PLAYERS}, match: {}`, TURNS);
    const output = tempFile('out');
    const summary = await simulate({ engine, players: ['greedy'], games: 3, threads: 1, output });
    // Either starts by taking two, and so wins when it has the first side.
    expect(summary).toMatchObject({
      difference: null,
      players: [
        { name: 'greedy', won: 3, drawn: 0 },
        { name: 'best', won: 3 },
      ],
    });
    expect(await merge([output])).toEqual(summary);
  });

  it('says whose turn it is, and what each side sees', async () => {
    const engine = module(
      `match: { toMove: ({ moves }) => +(moves >= 3), view: ({ moves }, side) => [moves, side] }`,
    );
    const counter = tempFile(
      'bot.mjs',
      `export default (_, seen = []) => (view, actions) => {
      if (seen.push(view) === 2 && view[1] === 1) throw seen.join(' ');
      return actions;
    };`,
    );
    const { players } = await simulate({
      engine,
      players: [counter, counter],
      games: 1,
      threads: 1,
    });
    expect(players[0].failures).toMatchObject([{ side: 1, message: "'3,1 4,1'" }]);
  });

  it.each([
    ['players: { a: 1 }', 'game.mjs: The description is not valid at "players.a"'],
    ['defaults: () => nothing', 'failed on the options. ReferenceError'],
    ['players: { a: { load: () => nothing } }', 'The player a does not load. ReferenceError'],
    ['match: { toMove: () => 2 }', 'match.toMove must be one of 0, 1'],
  ])('ends the run with %s', async (fields, message) => {
    await expect(simulate({ engine: module(fields), threads: 1 })).rejects.toThrow(message);
  });
});

it("ends the run if a worker with no bot of the user's is lost", async () => {
  vi.stubEnv('NODE_OPTIONS', `--require ${tempFile('exit.cjs', 'process.exit(9)')}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(simulate(RUN)).rejects.toThrow('its process ended with code 9');
});

it('loads no engine if the run is aborted first', async () => {
  const engine = tempFile('engine.mjs', countdown());
  await expect(simulate({ engine, signal: AbortSignal.abort() })).rejects.toThrow('still loading');
});

it('gives up on an engine that is loading when the run is aborted', async () => {
  const engine = tempFile('engine.mjs', 'await new Promise(() => {});');
  await expect(simulate({ engine, signal: AbortSignal.timeout(200) })).rejects.toThrow(
    'still loading',
  );
});

it('plays a lone player of a match against the solver', async () => {
  const { players, difference } = await simulate({
    game: 'tetris-versus',
    players: ['random'],
    games: 1,
    threads: 1,
  });
  expect(players).toMatchObject([{ won: 0 }, { name: 'solver', won: 2, winRate: { value: 1 } }]);
  expect(difference).toBeNull();
});

it('lets a side of a match pass its turn while it waits for a piece', async () => {
  const options = { variant: { pieces: { d: ['##', '..'] }, entryDelay: 70, goal: { lines: 2 } } };
  const run = { game: 'tetris-versus', players: ['random'], options, games: 1, threads: 1 };
  expect((await simulate(run)).players).toMatchObject([
    { won: 0, failed: 0 },
    { won: 2, failed: 0 },
  ]);
});

it.each([
  [{ game: 'life' }, 'game must be'],
  [{ speed: 1 }, '"speed"'],
  [{ players: [] }, 'one player, or two'],
  [{ players: [() => 1] }, 'one player, or two'],
  [{ players: ['exec:'] }, 'is not random, solver or a file'],
  [{ players: ['tbp:bot'] }, 'plays only Tetris'],
  [
    { game: 'tetris', players: ['tbp:bot'], options: { variant: { pieces: { d: ['#'] } } } },
    '"pieces"',
  ],
  [{ pace: 2 }, 'Only a match'],
  [{ think: 2 }, 'Only a tbp: player'],
  [{ options: { seed: 1 } }, "The seed is the run's"],
  [{ options: 'easy' }, 'must be an object'],
  [{ game: 'tetris-versus', options: { variant: 7 } }, 'variant'],
  [{ shard: { index: 3, count: 2 } }, 'shard.index'],
  [{ timeout: 0 }, 'timeout'],
  [{ resume: true }, 'name the file'],
  [{ resume: true, output: '.' }, 'not a file to resume'],
])('refuses %j', async (changes, message) => {
  await expect(simulate({ ...RUN, ...changes })).rejects.toThrow(message);
});
