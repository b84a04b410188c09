// A worker's tasks, run in this process.
import { readFileSync } from 'node:fs';
import { verifyReplay } from '@recreo/core';
import { engine as samegame, initialize } from '@recreo/samegame';
import { engine as versus } from '@recreo/tetris/versus';
import { describe, expect, it, onTestFinished } from 'vitest';
import { countdown, firstMoveGames, program, SMALL, tempFile } from '../bots.fixture';
import { planRun } from '../plan';
import { JournalFile } from './journal';
import { Host } from './tasks';
import { Stopwatch } from './watchdog';

const module = (source) => tempFile('bot.mjs', `export default ${source};`);
const FIRST = '() => (view, actions) => actions[0]';

async function load(players, options = {}, changes = {}) {
  const { header } = await planRun({ game: 'samegame', options: SMALL, players, ...options });
  const journal = new JournalFile();
  const host = new Host(new Stopwatch(), journal.path);
  const ask = async (...task) => {
    const { result, error } = await host.perform(task);
    if (error) throw new Error(error.message);
    return result;
  };
  onTestFinished(() => ask('close').then(() => journal.close()));
  await ask('load', { ...header.settings, ...changes });
  return {
    ask,
    journal,
    play: (last, player = 0) => ask('play', { first: 1, last, player }),
  };
}

const play = async (player, games, options, changes) =>
  (await load([player], options, changes)).play(games);

describe('a module', () => {
  it.each([
    FIRST,
    '() => (view, actions) => [actions[0]]',
    '() => async (view, actions) => (await new Promise(setImmediate), actions[0])',
    'async () => (view, actions) => ({ then: (give) => give(actions[0]) })',
    `() => (view, actions) => (view.board.fill('AAAAA'), actions.splice(0)[0])`,
  ])('plays as %s', async (source) => {
    expect(await play(module(source), 5)).toEqual(firstMoveGames(5));
  });

  it.each([
    ['() => 7', 'invalid-action', 'must return the function'],
    ['() => () => { throw null; }', 'threw', 'null'],
    ['() => async () => { throw new RangeError("Oops"); }', 'threw', 'RangeError: Oops'],
    ['() => () => {}', 'invalid-action', 'not undefined'],
    ['() => () => null', 'invalid-action', 'must be an object'],
    [`() => () => ({ type: 'remove', row: 99, column: 0 })`, 'invalid-action', 'not 99'],
    ['() => () => []', 'stalled', 'changed nothing'],
  ])('fails as %s', async (source, kind, message) => {
    const [{ failure }] = await play(module(source), 1);
    expect(failure).toMatchObject({ kind, message: expect.stringContaining(message) });
    expect(verifyReplay(samegame, failure.replay).valid).toBe(true);
  });

  it.each([
    ['bot.mjs', 'export {', 'does not load.'],
    ['bot.mjs', 'export const a = 1;', 'must export a Player'],
    ['bot.py', 'for line in sys.stdin:', "'exec:COMMAND'"],
  ])('is refused as %s with %s', async (name, source, message) => {
    await expect(load([tempFile(name, source)])).rejects.toThrow(message);
  });

  it.each([
    ['unsupported', 'This needs WebAssembly.'],
    ['over-budget', 'Out of memory: WebAssembly could not get 9 MB.'],
  ])('ends the run, and is not blamed, for the error %s', async (code, message) => {
    const error = `Object.assign(new Error('${message}'), { code: '${code}', [Symbol.for('recreo.GameError')]: true })`;
    await expect(play(module(`() => () => { throw ${error}; }`), 1)).rejects.toThrow(
      new Error(message),
    );
  });

  it('keeps only the start of a game whose actions are huge', async () => {
    const bulky = module(
      `(_, turn = 0) => (view, actions) => (++turn > 3 ? null : { ...actions[0], note: 'x'.repeat(2 ** 25) })`,
    );
    const [{ moves, failure }] = await play(bulky, 1, { options: { difficulty: 'easy' } });
    expect([moves, failure.replay.actions.length]).toEqual([3, 2]);
  });

  it('is stopped at the cap, in the middle of a run of ticks', async () => {
    const idle = module(`() => () => [{ type: 'hold' }, { type: 'tick', count: 1e12 }]`);
    expect(await play(idle, 1, { game: 'tetris', options: {}, maxMoves: 500 })).toEqual([
      { status: 'playing', score: 0, ticks: 500, moves: 500 },
    ]);
  });

  it('leaves in the journal what a lost worker would have done', async () => {
    const { play, journal, ask } = await load([module(FIRST)]);
    const outcomes = await play(3);
    const notes = journal.read();
    expect(notes).toMatchObject({ begun: true, outcomes: outcomes.slice(0, 2) });
    const fault = { kind: 'crashed', message: 'Gone.' };
    expect(await ask('conclude', 3, notes, fault)).toMatchObject({
      ...outcomes[2],
      failure: fault,
    });
  });
});

describe('the built-in players', () => {
  it.each([
    ['samegame', 'solver', { variant: { offsets: [0, 1] } }],
    ['tetris', 'solver', { rules: 'guideline', variant: { columns: 6, goal: { lines: 3 } } }],
    ['minesweeper', 'solver', { difficulty: 'easy', variant: { clock: true } }],
    ['tetris', 'attack:3', { rules: 'guideline' }],
    ['arkanoid', 'solver', {}],
    ...['solver', 'dt10', 'bcts', 'dellacherie'].map((name) => ['tetris-research', name, {}]),
  ])('of %s include %s, which beats chance under %j', async (game, name, options) => {
    const { play } = await load([name, 'random'], {
      game,
      options,
      maxMoves: game === 'arkanoid' ? 3000 : 100,
    });
    const total = async (player) =>
      (await play(2, player)).reduce((sum, it) => sum + (it.failure ? NaN : it.score), 0);
    expect(await total(0)).toBeGreaterThan(await total(1));
  });

  it('are not started with bad options', async () => {
    await expect(load(['random'], { options: { speed: 1 } })).rejects.toThrow('"speed"');
  });
});

describe('a program', () => {
  const ANSWER = `if (message.type === 'turn') say(message.actions[0]);`;

  it('hears of each game, in one process', async () => {
    const log = tempFile('log');
    const bot = program(
      `fs.appendFileSync('${log}', JSON.stringify({ pid: process.pid, ...message }) + '\\n'); ${ANSWER}`,
    );
    const { play, ask } = await load([`exec:${bot}`]);
    const games = firstMoveGames(2);
    expect(await play(2)).toEqual(games);
    await ask('close');

    const heard = readFileSync(log, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const { pid } = heard[0];
    expect(heard).toEqual(
      games.flatMap(({ status, score, moves }) => [
        { pid, type: 'start', game: 'samegame', seed: expect.stringMatching(/^[\da-f]{32}$/) },
        ...Array(moves).fill({
          pid,
          type: 'turn',
          view: expect.any(Object),
          actions: expect.any(Array),
        }),
        { pid, type: 'end', status, result: { score }, view: expect.objectContaining({ score }) },
      ]),
    );
  });

  it.each([
    [`console.log('thinking');`, 'invalid-action', '"thinking", which is not JSON'],
    ['say(42);', 'invalid-action', 'not 42'],
    [
      `await new Promise((done) => process.stdout.write('x'.repeat(2e7), done));`,
      'invalid-action',
      'longer than',
    ],
    ['process.exit(3);', 'crashed', 'code 3'],
  ])('loses one game to %s', async (fault, kind, message) => {
    const mark = tempFile('mark');
    const once = `if (message.type === 'turn' && !fs.existsSync('${mark}')) { fs.writeFileSync('${mark}', ''); ${fault} }`;
    const [first, ...rest] = await play(`exec:${program(once + ANSWER)}`, 3);
    expect(first.failure).toMatchObject({ kind, message: expect.stringContaining(message) });
    expect(rest).toEqual(firstMoveGames(3).slice(1));
  });

  it.each([
    `if (message.type === 'end') process.exit();`,
    `if (message.type === 'end') { console.log('Goodbye'); process.exit(1); }`,
    `if (message.type === 'start' && ++globalThis.games > 2) process.exit();`,
  ])('loses no game by leaving between two: %s', async (leave) => {
    const bot = program(leave + ANSWER, 'globalThis.games = 0;');
    expect(await play(`exec:${bot}`, 5)).toEqual(firstMoveGames(5));
  });

  it('loses each game at whose first turn it ends', async () => {
    const bot = program(
      `if (message.view?.board.join() === '${initialize({ ...SMALL, seed: '1-2' }).board}') process.exit(3); ${ANSWER}`,
    );
    const outcomes = await play(`exec:${bot}`, 3);
    expect(outcomes.map(({ failure }) => failure?.kind)).toEqual([undefined, 'crashed', undefined]);
  });

  it('is named with the signal that ended it', async () => {
    expect((await play('exec:kill -9 $$', 1))[0].failure.message).toBe('It ended with SIGKILL.');
  });

  it('ends the run if the shell cannot find it', async () => {
    await expect(play('exec:./no-such-bot 2>/dev/null', 1)).rejects.toThrow('could not be run');
  });
});

describe("a user's engine", () => {
  const playOn = async (source, player = 'random') => {
    const engine = { name: tempFile('engine.mjs', source), sha256: 'any' };
    return play(player, 1, {}, { game: 'countdown', options: {}, engine });
  };

  it('is played by its own solver', async () => {
    const source = `${countdown()} export const player = () => (view, actions) => actions.at(-1);`;
    expect(await playOn(source, 'solver')).toEqual([{ status: 'won', score: -0.5, moves: 3 }]);
  });

  it('costs a bot the game if it throws on the answer', async () => {
    const [{ failure }] = await playOn(
      countdown(),
      module(`() => () => ({ type: 'count', by: 3 })`),
    );
    expect(failure).toMatchObject({ kind: 'invalid-action', message: 'RangeError: By one or two' });
  });

  it.each([
    [countdown('initialize() { throw 1; }'), 'failed on the seed 1-1. 1'],
    [countdown('view: () => nothing'), 'failed on the seed 1-1. ReferenceError'],
    [countdown('result: () => ({ score: NaN })'), 'not NaN'],
    [countdown(`status: () => 'done'`), '"done" is not a status'],
    ['export default { step() {} };', 'lacks id, rulesVersion, initialize, transition, actions'],
    ['export const game = 1;', 'must export an Engine'],
  ])('ends the run with a fault of its own, case %#', async (source, message) => {
    await expect(playOn(source)).rejects.toThrow(message);
  });

  it('is described, and verifies replays', async () => {
    const { ask } = await load(['random']);
    const path = tempFile(
      'engine.mjs',
      `${countdown().replace('export ', '')} export default { engine };`,
    );
    expect(await ask('profile', path, {})).toMatchObject({
      id: 'countdown',
      rulesVersion: 1,
      playerNames: [],
    });

    const verify = (by, game = 'countdown') => {
      const claim = {
        format: 'recreo-replay',
        version: 1,
        game,
        rulesVersion: 1,
        options: {},
        status: 'playing',
        result: { score: 0.5 },
      };
      return ask('verify', path, { ...claim, actions: [{ type: 'count', by }] }, {});
    };
    expect(await verify(1)).toEqual({
      valid: true,
      game: 'countdown',
      status: 'playing',
      result: { score: 0.5 },
    });
    expect((await verify(1, 'tetris')).fault.code).toBe('wrong-game');
    await expect(verify(3)).rejects.toThrow('failed on the replay. RangeError');
  });
});

describe('a match', () => {
  const MATCH = { game: 'tetris-versus', options: {} };
  const DROP = `() => () => [{ type: 'tick' }, { type: 'hardDrop' }, { type: 'hardDrop' }]`;

  it('is played both ways round', async () => {
    const { play } = await load([module(DROP), 'solver'], MATCH);
    expect([(await play(1, 0))[0].status, (await play(1, 1))[0].status]).toEqual(['lost', 'won']);
  });

  it('gives each a piece at the pace, and shows each its own side', async () => {
    const stopper = module(`() => ({ ticks, board, opponent }, actions) => {
      if (ticks < 40) return { type: 'hardDrop', player: 0 };
      throw [board.join('').match(/[A-Z]/g).length / 4, opponent.board.join('').match(/[A-Z]/g).length / 4, actions[0].type].join();
    }`);
    const [{ failure }] = await (
      await load([module(DROP), stopper], { ...MATCH, pace: 3.5 })
    ).play(1);
    expect(failure).toMatchObject({ side: 1, message: "'3,4,left'" });
    const drops = [0, 1].map((player) => ({ type: 'hardDrop', player }));
    const round = [...drops, { type: 'tick', count: 17 }];
    expect(failure.replay.actions).toEqual([...round, ...round, ...round, drops[0]]);
    expect(verifyReplay(versus, failure.replay).valid).toBe(true);
  });

  it.each([
    [`[{ type: 'left' }, { type: 'right' }]`, 'stalled'],
    [`({ type: 'tick' })`, 'stalled'],
    [`({ type: 'garbage', rows: 9, hole: 0 })`, 'invalid-action'],
    ['7', 'invalid-action'],
  ])('is forfeited by always answering %s', async (answer, kind) => {
    const [{ failure }] = await (
      await load([module(`() => () => ${answer}`), 'random'], MATCH)
    ).play(1);
    expect(failure).toMatchObject({ kind, side: 0 });
  });

  it('tells a program how it went for that side', async () => {
    const log = tempFile('log');
    const bot = program(`if (message.type === 'turn') say({ type: 'hardDrop' });
      if (message.type === 'end') fs.appendFileSync('${log}', message.status);`);
    const { play, ask } = await load([`exec:${bot}`, 'solver'], MATCH);
    await play(1, 0);
    await play(1, 1);
    await ask('close');
    expect(readFileSync(log, 'utf8')).toBe('lostlost');
  });

  it('is left as it stands at the cap', async () => {
    const { play } = await load([`exec:yes '{"type":"hardDrop"}' 2>&-`, 'random'], {
      ...MATCH,
      maxMoves: 1,
    });
    expect(await play(1)).toEqual([{ status: 'playing', score: 0, ticks: 0, moves: 1 }]);
  });
});

describe('a bot of the Tetris Bot Protocol', () => {
  const at = (type, orientation, x, y, spin = 'none') => ({
    location: { type, orientation, x, y },
    spin,
  });

  /** Plays a bot that gives these suggestions in turn and then an error. */
  async function converse(suggestions, options, more = {}) {
    const log = tempFile('log', '');
    const bot = program(
      `fs.appendFileSync('${log}', line + '\\n');
      if (message.type === 'rules') say({ type: 'ready' });
      if (message.type === 'suggest') say(7), say({ type: 'news' }), say(script.shift() ?? { type: 'error', reason: 'done' });`,
      `const script = ${JSON.stringify(suggestions.map((it) => ({ type: 'suggestion', ...it })))}; say({ type: 'info' });`,
    );
    const [outcome] = await play(`tbp:${bot}`, 1, { game: 'tetris', options, ...more });
    const heard = readFileSync(log, 'utf8').trim().split('\n');
    return { outcome, heard: heard.map((line) => JSON.parse(line)) };
  }

  it('has its first suggestion played that can be reached with its spin', async () => {
    const board = ['####......', '###...####', '####.#####'];
    const spin = at('T', 'south', 4, 1, 'full');
    const moves = [
      'junk',
      at('T', 'north', 4, 9),
      at('T', 'north', 8, 2, 'full'),
      spin,
      at('T', 'north', 8, 2),
    ];
    const { outcome, heard } = await converse(
      [{ moves, move_info: { nodes: 50, nps: 1, depth: 2 } }],
      { board, queue: 'TIOSZJL' },
    );
    expect(outcome.score).toBeGreaterThanOrEqual(1200);
    expect(outcome.search).toEqual({ nodes: 50, depth: 2 });

    const row = (text) => Array.from(text, (cell) => (cell === '#' ? 'G' : null));
    expect(heard.slice(0, 6)).toEqual([
      { type: 'rules', randomizer: 'unknown' },
      {
        type: 'start',
        hold: null,
        queue: ['T', 'I', 'O', 'S', 'Z', 'J'],
        combo: 0,
        back_to_back: false,
        board: [...board.toReversed(), ...Array(37).fill('..........')].map(row),
        randomizer: { type: 'unknown' },
      },
      { type: 'suggest' },
      { type: 'play', move: spin },
      { type: 'new_piece', piece: 'L' },
      { type: 'suggest' },
    ]);
  });

  it('holds when the piece placed is another, and is then told of two new pieces', async () => {
    const { outcome, heard } = await converse(
      [{ moves: [] }, { moves: [at('I', 'north', 1, 0)] }],
      { queue: 'TIOSZJLT' },
      { think: 0.001 },
    );
    expect(outcome.failure.replay.actions.map(({ type }) => type).join()).toBe(
      'hold,left,left,left,hardDrop',
    );
    expect(heard.filter(({ type }) => type === 'new_piece').map(({ piece }) => piece)).toEqual([
      'L',
      'T',
    ]);
  });

  it('is told what the bag holds at the end of the queue', async () => {
    const [rules, { queue, randomizer }] = (await converse([], {})).heard;
    expect([rules.randomizer, randomizer.type]).toEqual(['seven_bag', 'seven_bag']);
    expect([...queue, ...randomizer.bag_state].sort().join('')).toBe('IJLOSTZ');
    expect(
      (await converse([], { variant: { preview: 6 } })).heard[1].randomizer.bag_state,
    ).toHaveLength(7);
    expect((await converse([], { randomizer: 'uniform' })).heard[1].randomizer).toEqual({
      type: 'uniform',
    });
  });

  it.each([
    [
      [{ moves: [at('T', 'north', 4, 9)] }],
      'no move that can be reached with its spin: the first is',
    ],
    [[{ moves: 3 }], 'must be a list'],
  ])('forfeits, case %#', async (suggestions, message) => {
    expect((await converse(suggestions, {})).outcome.failure.message).toContain(message);
  });

  it('has lost, and not failed, when it suggests nothing', async () => {
    const nothing = Array(20).fill({ moves: [] });
    expect((await converse(nothing, {})).outcome).toEqual({
      status: 'lost',
      score: 0,
      ticks: 0,
      moves: 0,
    });

    const quitter = program(
      `say(message.type === 'rules' ? { type: 'ready' } : { type: 'suggestion', moves: [] });`,
      `say({ type: 'info' });`,
    );
    const { play } = await load(['random', `tbp:${quitter}`], {
      game: 'tetris-versus',
      options: {},
    });
    const outcomes = [...(await play(1, 0)), ...(await play(1, 1))];
    expect(outcomes.map(({ status, failure }) => failure ?? status)).toEqual(['won', 'lost']);
  });

  it.each([
    ['S', {}],
    ['T', { variant: { spins: 'none' } }],
  ])('may give the %s any spin under %j', async (piece, options) => {
    const moves = [at(piece, 'north', 4, 0, 'full')];
    const { heard } = await converse([{ moves }], { ...options, queue: piece });
    expect(heard).toContainEqual({ type: 'play', move: at(piece, 'north', 4, 0) });
  });

  it('loses no game by ending when it is stopped', async () => {
    const bot = program(
      `if (message.type === 'stop') process.exit();
      if (message.type === 'rules') say({ type: 'ready' });
      if (message.type === 'suggest') say({ type: 'suggestion', moves: [${JSON.stringify(at('O', 'north', 4, 0))}] });`,
      `say({ type: 'info' });`,
    );
    const run = { game: 'tetris', options: { queue: 'O' }, maxMoves: 1 };
    expect((await play(`tbp:${bot}`, 3, run)).map(({ moves }) => moves)).toEqual([1, 1, 1]);
  });

  it('is refused gravity in a match', async () => {
    const options = { variant: { gravity: [1] } };
    await expect(load(['tbp:true'], { game: 'tetris-versus', options })).rejects.toThrow(
      '"gravity"',
    );
  });

  it.each([
    [
      `echo '{"type":"info"}'; echo '{"type":"error","reason":"unsupported_rules"}'`,
      {},
      '"unsupported_rules"',
    ],
    ['echo hello', {}, 'did not start a game by the Tetris Bot Protocol'],
    ['true', { variant: { columns: 4 } }, 'needs 10 columns'],
    ['true', { variant: { rows: 8 } }, 'needs 20 to 36 rows'],
    ['true', { variant: { hold: false } }, '"hold" to be true'],
    ['true', { variant: { kicks: 'srs+' } }, '"kicks" to be "srs", not "srs+"'],
    ['true', { variant: { restarts: 0 } }, 'at least 15 "restarts"'],
    ['true', { rules: 'classic' }, 'not "classic"'],
  ])('is refused as %s under %j', async (command, options, message) => {
    await expect(load([`tbp:${command}`], { game: 'tetris', options })).rejects.toThrow(message);
  });
});
