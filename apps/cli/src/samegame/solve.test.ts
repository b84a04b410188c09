import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatState, initialize, parseHistory, step } from '@recreo/samegame';
import { createSearch } from '@recreo/samegame/solver';
import { describe, expect, it } from 'vitest';
import { recreo, recreoJson, startRecreo, tempFolder } from '../common/command.fixture';
import { hasTerminal, KEYS, openTerminal } from '../common/terminal.fixture';

const SOLVE = ['samegame', 'solve', '-'];
const state = initialize({ rows: 15, columns: 15, colors: 5, seed: 1 });
const input = formatState(state);

const play = (start, moves) =>
  moves.reduce((now, move) => step(now, { type: 'remove', ...move }), start);

describe('recreo samegame solve', () => {
  it('lists the moves for a person, counted from 1', () => {
    expect(recreo([...SOLVE, '--threads', 2], { input: 'AAABBAAA' })).toEqual({
      status: 0,
      stderr: '',
      stdout: [
        'Move      Row   Column    Tiles    Score',
        '   1        1        4      2 B        0',
        '   2        1        1      6 A    1,016',
        'Score 1,016 in 2 moves, with the board cleared. No game scores more.\n',
      ].join('\n'),
    });
  });

  it('says when there is no move', () => {
    const { stdout } = recreo(SOLVE, { input: 'AB\nBA' });
    expect(stdout).toBe('Score 0 in 0 moves, with 4 tiles left. No game scores more.\n');
  });

  it('prints JSON and writes a history that the engine confirms', () => {
    const history = join(tempFolder(), 'best.txt');
    const flags = ['--seconds', 0.3, '--threads', 2, '--max-memory', 16, '--history', history];
    const { score, moves, optimal } = recreoJson([...SOLVE, ...flags], { input });
    expect(Object.keys(moves[0])).toEqual(['row', 'column']);
    expect(play(state, moves)).toMatchObject({ score, finished: true });
    expect(optimal).toBe(false);
    const { start, actions } = parseHistory(readFileSync(history));
    expect(actions.reduce(step, start)).toEqual(play(state, moves));
  });

  it('gives the best game of its threads, as the library finds it', () => {
    const scores = [0, 1].map((thread) => {
      const search = createSearch(state, { seed: `x ${thread}` });
      search.advance(150_000);
      return search.best().score;
    });
    const flags = ['--positions', 300_000, '--threads', 2, '--seed', 'x'];
    expect(scores[0]).not.toBe(scores[1]);
    expect(recreoJson([...SOLVE, ...flags], { input }).score).toBe(Math.max(...scores));
  });

  it('does not wait out its time once it has a proof', () => {
    const easy = formatState(initialize({ difficulty: 'easy', seed: 3 }));
    expect(recreoJson([...SOLVE, '--seconds', 1000], { input: easy }).optimal).toBe(true);
  });

  it('follows a variant, and writes it into the history', () => {
    const flags = ['--variant', 'jawbreaker', '--history', '-'];
    const { start, actions } = parseHistory(
      recreo([...SOLVE, ...flags], { input: 'BBAAABB' }).stdout,
    );
    expect(actions.reduce(step, start).score).toBe(3 * 2 + 4 * 3);
  });

  it('reads a test case of CodinGame', () => {
    expect(recreoJson(SOLVE, { input: '{"testIn": "0 0 0\\n1 1 1"}' }).score).toBe(1002);
  });

  it('keeps its history when its output is closed', async () => {
    const cwd = tempFolder({ 'board.txt': 'AAB' });
    const args = ['samegame', 'solve', 'board.txt', '--history', 'best.txt'];
    const { child, finished } = startRecreo(args, { cwd });
    child.stdout.destroy();
    await finished;
    expect(parseHistory(readFileSync(join(cwd, 'best.txt'))).actions).toHaveLength(1);
  });

  it('does not write its history over its input', () => {
    const cwd = tempFolder({ 'board.txt': 'AAB' });
    const run = recreo(['samegame', 'solve', 'board.txt', '--history', './board.txt'], { cwd });
    expect([run.status, readFileSync(join(cwd, 'board.txt'), 'utf8')]).toEqual([2, 'AAB']);
  });

  it('prints the history alone for -', () => {
    const { stdout } = recreo([...SOLVE, '--history', '-'], { input: 'AAB' });
    expect(parseHistory(stdout).actions).toEqual([{ type: 'remove', row: 0, column: 0 }]);
  });

  it.each([
    [[], 'A'.repeat(33), 1, /^recreo: standard input: The tiles span 1 × 33; .* 32 × 32\.\n$/],
    [[], 'AB\nA', 1, /^recreo: standard input: Line 2: .*\n$/],
    [['--seconds', 1000, '--history', 'no/such/best.txt'], input, 1, /best.txt: No such file/],
    [
      ['--threads', 2, '--max-memory', 7],
      input,
      2,
      /--max-memory must be at least 8 for 2 threads/,
    ],
    [['--seconds', 1, '--positions', 1], input, 2, /cannot be used with/],
    [['--seconds', 0], input, 2, /Expected a number above 0/],
    [['--variant', 'other'], input, 2, /Expected one of papers/],
    [['--variant', '{"bonsu":0}'], input, 1, /no field "bonsu"/],
    [['--variant', 'papers'], 'Variant: {}\nAA', 2, /a scoring of its own/],
    [['--json', '--history', '-'], input, 2, /would print together/],
  ])('refuses a mistake in one line: %#', (flags, text, status, message) => {
    const stderr = expect.stringMatching(message);
    expect(recreo([...SOLVE, ...flags], { input: text })).toEqual({ status, stdout: '', stderr });
  });

  it.runIf(hasTerminal)('shows progress, and gives its best game so far on Ctrl-C', async () => {
    const history = join(tempFolder(), 'best.txt');
    const flags = ['--seconds', 1000, '--threads', 1, '--history', history];
    const terminal = openTerminal([...SOLVE, ...flags], { input });
    const [, shown] = /best ([\d,]+), /.exec(await terminal.waitFor(/Searching .* positions/));
    expect(existsSync(history)).toBe(false);
    terminal.type(KEYS.ctrlC);
    expect(await terminal.exited()).toBe(130);

    const { start, actions } = parseHistory(readFileSync(history));
    const { score } = actions.reduce(step, start);
    expect(score).toBeGreaterThanOrEqual(Number(shown.replace(',', '')));
    expect(terminal.text()).toContain(`Score ${score.toLocaleString('en')} in`);
  });
});
