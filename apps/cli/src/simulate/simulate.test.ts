import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { verifyReplay } from '@recreo/core';
import { actions, engine, initialize, status, step } from '@recreo/samegame';
import { describe, expect, it, vi } from 'vitest';
import { recreo, recreoJson, startRecreo, tempFolder } from '../common/command.fixture';
import { hasTerminal, openTerminal } from '../common/terminal.fixture';

const SMALL = { rows: 4, columns: 5, colors: 3 };
const SAMEGAME = ['simulate', 'samegame', '--options', JSON.stringify(SMALL)];

/** A bot that plays the first or the last of the listed actions. */
const bot = (index) => `export default () => (view, actions) => actions.at(${index});`;

/** The games of a run as that bot plays them, worked out without the command. */
function expectedGames(index, games) {
  return Array.from({ length: games }, (_, i) => {
    let state = initialize({ ...SMALL, seed: `1-${i + 1}` });
    let moves = 0;
    for (; !state.finished; moves++) state = step(state, actions(state).at(index));
    return { status: status(state), score: state.score, moves };
  });
}

const parseLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const readGames = (cwd) => parseLines(readFileSync(join(cwd, 'out'), 'utf8')).slice(1);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe('a run', () => {
  it('reports what two players score on the same seeds, and their difference', () => {
    const cwd = tempFolder({ 'first.mjs': bot(0), 'the last #1.mjs': bot(-1) });
    const players = ['-p', 'first.mjs', '-p', './the last #1.mjs'];
    const summary = recreoJson([...SAMEGAME, ...players, '-n', 200, '-o', 'out'], { cwd });

    const first = expectedGames(0, 200);
    const last = expectedGames(-1, 200);
    expect(readGames(cwd)).toEqual(
      first.map((game, i) => ({ number: i + 1, seed: `1-${i + 1}`, outcomes: [game, last[i]] })),
    );
    const winRate = (games) => mean(games.map(({ status }) => Number(status === 'won')));
    expect(winRate(first)).toBeGreaterThan(0);
    expect(summary.players[0].winRate.value).toBeCloseTo(winRate(first), 9);
    expect(summary.players[1].score.value).toBeCloseTo(mean(last.map(({ score }) => score)), 9);
    expect(summary.difference.winRate.value).toBeCloseTo(winRate(first) - winRate(last), 9);

    const leads = first.map(({ score }, i) => score - last[i].score);
    const lead = mean(leads);
    const error = Math.sqrt(mean(leads.map((value) => (value - lead) ** 2)) / 199);
    expect(summary.difference.score.interval[1]).toBeCloseTo(lead + 1.97196 * error, 2);
  });

  it('gives the same bytes on any number of threads, and others for another seed', () => {
    const run = (...flags) =>
      recreo([...SAMEGAME, '-p', 'random', '-n', 3000, '-o', '-', ...flags]);
    const single = run('--threads', 1);
    expect(single.stderr).toMatch(/3,000 games[^]*Win rate .*95% interval[^]*Mean score[^]*█/);
    expect(run('--threads', 3)).toEqual(single);
    expect(run('--seed', 2, '-t', 1).stderr.split('\n').slice(1)).not.toEqual(
      single.stderr.split('\n').slice(1),
    );
  });

  it('plays a given board, which takes no seed', () => {
    const { players } = recreoJson([
      'simulate',
      'samegame',
      '--options',
      '{"board":["AAA"]}',
      '-n',
      1,
    ]);
    expect(players[0].score).toEqual({ value: 1001, interval: null });
  });

  it('gives a player a seed that hides the deal, and keeps its logging off the results', () => {
    const cwd = tempFolder({
      'spy.mjs': `export default (given) => (console.log(JSON.stringify(given)), (_, actions) => actions[0]);`,
    });
    const run = recreo(
      [...SAMEGAME, '-p', 'spy.mjs', '-n', 3, '-t', 1, '--seed', 'secret', '--json'],
      { cwd },
    );
    expect(JSON.parse(run.stdout).played).toBe(3);
    expect(run.stderr).toMatch(/^(\{"seed":"[0-9a-f]{32}"\}\n){3}$/);
    expect(new Set(run.stderr.trim().split('\n')).size).toBe(3);
  });

  it('fits in a heap that could not hold its games', () => {
    const env = { NODE_OPTIONS: '--max-old-space-size=24' };
    const flags = ['--options', '{"board":["A"]}', '-p', 'random', '-n', 250_000, '-t', 1];
    expect(recreoJson(['simulate', 'samegame', ...flags], { env }).played).toBe(250_000);
  });

  it.runIf(hasTerminal)('shows a progress bar in a terminal', async () => {
    const terminal = openTerminal([...SAMEGAME, '-p', 'random', '-n', '1e9', '-t', 1], {
      rows: 40,
    });
    await terminal.waitFor(/░ 0% .* a second/);
    terminal.signal('SIGINT');
    expect(await terminal.exited()).toBe(130);
    expect(terminal.text()).toMatch(
      /^[\d,]+ games? in .* on 1 thread\n\nsamegame.*interrupted after/,
    );
  });
});

describe('a faulty player', () => {
  // It goes wrong at the third move of game 90, by when a thread plays many games at a time.
  const { board } = initialize({ ...SMALL, seed: '1-90' });
  const faulty = (fault) => `export default () => {
    let [turn, doomed] = [0, false];
    return (view, actions) => {
      doomed ||= view.board.join() === '${board.join()}';
      if (doomed && ++turn >= 3) { ${fault} }
      return actions[0];
    };
  };`;

  it.each([
    [`throw new RangeError('Oops');`, 'threw', 'RangeError: Oops'],
    ['process.exit(0);', 'threw', 'process.exit'],
    ['for (const all = []; ; ) all.push(Array(1e5).fill(0));', 'crashed', 'out of memory'],
    ['Array(1e8).fill(0);', 'crashed', 'out of memory'],
  ])('loses only the game in which it runs %s', (fault, kind, message) => {
    const cwd = tempFolder({ 'bot.mjs': faulty(fault) });
    const flags = ['-p', 'bot.mjs', '-n', 120, '-t', 1, '-o', 'out', '--timeout', 60];
    const env = { NODE_OPTIONS: '--max-old-space-size=64' };
    const [player] = recreoJson([...SAMEGAME, ...flags], { cwd, env }).players;

    const outcomes = readGames(cwd).map(({ outcomes }) => outcomes[0]);
    expect(outcomes.toSpliced(89, 1)).toEqual(expectedGames(0, 120).toSpliced(89, 1));
    const { failure, score } = outcomes[89];
    expect(failure).toMatchObject({ kind, message: expect.stringContaining(message) });
    expect(player).toMatchObject({
      failed: 1,
      failures: [{ number: 90, seed: '1-90', ...failure }],
    });
    expect(failure.replay.actions).toHaveLength(2);
    expect(verifyReplay(engine, failure.replay)).toMatchObject({ valid: true, result: { score } });
  });

  it('is reported with its seed and the file of a replay', () => {
    const cwd = tempFolder({ 'bot.mjs': faulty('throw new Error("Oops");') });
    const { stdout, status } = recreo([...SAMEGAME, '-p', 'bot.mjs', '-t', 1], {
      cwd,
      env: { TMPDIR: cwd },
    });
    const [, path] = /Seed 1-90, threw: Error: Oops\n +Replay: (.*)/.exec(stdout);
    expect(status).toBe(0);
    expect(recreoJson(['verify', path]).valid).toBe(true);
  });

  it('fails the command if it fails every game', () => {
    const cwd = tempFolder({ 'bot.mjs': 'export default () => 7;' });
    const run = recreo([...SAMEGAME, '-p', 'bot.mjs', '-n', 9, '-t', 1, '--replays', 'kept'], {
      cwd,
    });
    expect(run).toMatchObject({ status: 1, stderr: 'recreo: bot.mjs failed in every game.\n' });
    expect(run.stdout).toMatch(/9 games; these are the first 5\n.*must return the function/);
    expect(existsSync(join(cwd, 'kept/player-1-game-5.json'))).toBe(true);
  });
});

describe('the results of a run', () => {
  const THROWER =
    'export default () => (view, actions) => { if (view.score > 4) throw 1; return actions[0]; };';
  const flags = [...SAMEGAME, '-p', 'bot.mjs', '-n', 30, '-t', 1];

  it.each(['bot.mjs', './sub/../bot.mjs', 'link', 'hard'])(
    'never replace the bot as %s',
    (output) => {
      const cwd = tempFolder({ 'bot.mjs': bot(0) });
      mkdirSync(join(cwd, 'sub'));
      symlinkSync('bot.mjs', join(cwd, 'link'));
      linkSync(join(cwd, 'bot.mjs'), join(cwd, 'hard'));
      const run = recreo([...flags, '-p', 'random', '-o', output], { cwd });
      expect(run).toMatchObject({ status: 2, stdout: '' });
      expect(readFileSync(join(cwd, 'bot.mjs'), 'utf8')).toBe(bot(0));
    },
  );

  it.each(['bot.mjs', 'bot.mjs/replays', ...(existsSync('/proc') ? ['/proc', '/proc/a/b'] : [])])(
    'are known to have no place in %s before any game is played',
    (folder) => {
      const cwd = tempFolder({ 'bot.mjs': THROWER });
      const run = recreo([...flags, '--replays', folder, '-o', 'out'], { cwd });
      expect(run).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`recreo: ${folder}: `),
      });
      expect(existsSync(join(cwd, 'out'))).toBe(false);
    },
  );

  it('are summed up even if a replay cannot be written', () => {
    const cwd = tempFolder({ 'bot.mjs': THROWER });
    for (let n = 1; n <= 30; n++) mkdirSync(join(cwd, `player-1-game-${n}.json`));
    const run = recreo([...flags, '--replays', '.'], { cwd });
    expect(run).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^recreo: player-1-game-.*\n$/),
    });
    expect(run.stdout).toMatch(/30 games[^]*Mean score[^]*threw: 1/);
  });

  it('include the replays when standard output closes early', async () => {
    const cwd = tempFolder({ 'bot.mjs': THROWER });
    const { child, finished } = startRecreo(
      [...flags, '-n', '1e9', '-o', '-', '--replays', 'kept'],
      { cwd },
    );
    child.stdout.on('data', (text) => text.includes('failure') && child.stdout.destroy());
    await finished;
    expect(readdirSync(join(cwd, 'kept'))).toContainEqual(expect.stringMatching(/^player-1-game/));
  });

  it.each([64.1, 0.0001, 999_999.9999])('come with a timeout of %d', (timeout) => {
    const { settings } = recreoJson([...SAMEGAME, '-p', 'random', '-n', 1, '--timeout', timeout]);
    expect(settings.timeout).toBe(timeout);
  });
});

describe('stopping early', () => {
  const endless = [...SAMEGAME, '-p', 'random', '-n', '1e9', '-t', 2];

  it.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('on %s leaves whole lines, which the summary covers', async (signal, code) => {
    const cwd = tempFolder({ out: '' });
    const { child, finished } = startRecreo([...endless, '-o', 'out', '--json'], { cwd });
    await vi.waitUntil(() => readFileSync(join(cwd, 'out')).length > 20_000, 60_000);
    child.kill(signal);
    const { status, stdout } = await finished;
    const games = readGames(cwd);
    expect(status).toBe(code);
    expect(JSON.parse(stdout)).toMatchObject({ complete: false, played: games.length });
    expect(games.every(({ number }, i) => number === i + 1)).toBe(true);
  });

  it('is quiet when the reader has had enough', async () => {
    const { child, finished } = startRecreo([...endless, '-o', '-']);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await finished).toMatchObject({ status: 0, stderr: '' });
  });
});

it.each([
  [['life'], 2, 'Expected one of samegame, tetris'],
  [['tetris', '-n', 0], 2, 'Expected a whole number from 1'],
  [['tetris', '--shard', '0/4'], 2, 'i from 1 to n'],
  [['tetris', '--options', '{rules}'], 2, 'Expected a JSON object'],
  [['tetris', '--options', '{"seed":1}'], 2, 'with --seed'],
  [['tetris', '--options', '{"speed":1}'], 1, '"speed" does not apply'],
  [['tetris', '-p', 'solvr'], 2, 'not random, solver, attack or a file'],
  [['tetris', '-p', 'broken.mjs'], 1, 'broken.mjs does not load. SyntaxError'],
  [['tetris', '-p', 'named.mjs'], 1, 'must export a Player as its default'],
  [['tetris', '-p', 'exec:./no-such-bot 2>&-'], 1, 'could not be run'],
  [['tetris', '--pace', 2], 2, 'Only a match'],
  [['tetris', '--resume'], 1, 'out: Line 1: This is not the --output'],
  [['--engine', 'gone.mjs'], 1, 'gone.mjs: No such file or directory.'],
  [[], 2, 'Name a game'],
  [['tetris', '-o', 'no/out'], 1, 'no/out: No such file or directory.'],
])('refuses %j in one line, and keeps the old output', (args, status, message) => {
  const cwd = tempFolder({
    'broken.mjs': 'export {',
    'named.mjs': 'export const a = 1;',
    out: 'old',
  });
  const run = recreo(['simulate', '-o', 'out', '-t', 1, ...args], { cwd });
  expect(run).toMatchObject({ status, stdout: '' });
  expect(run.stderr.split('\n')).toEqual([expect.stringContaining(message), '']);
  expect(readFileSync(join(cwd, 'out'), 'utf8')).toBe('old');
});
