// Whole games through the real command, in a pseudo-terminal.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHistory, status } from '@recreo/samegame';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { APP, recreo, recreoJson, tempFolder } from '../../common/command.fixture';
import { hasTerminal, KEYS, openTerminal } from '../../common/terminal.fixture';
import { parseGame } from '../game-file';

beforeEach(() => void vi.stubEnv('XDG_STATE_HOME', tempFolder()));

const example = (name) => join(APP, 'examples', name);

async function play(args, options?) {
  const terminal = openTerminal(['samegame', 'play', ...args], options);
  await terminal.waitFor('Recreo');
  return terminal;
}

/** The cell of the window in which `text` starts. */
function cellOf(terminal, text) {
  const lines = terminal.text().split('\n');
  const row = lines.findIndex((line) => line.includes(text));
  return terminal.cell(row, lines[row].indexOf(text));
}

describe.runIf(hasTerminal)('in a terminal', () => {
  it('wins a game with the arrows, and saves a history that verifies', async () => {
    const cwd = tempFolder();
    const terminal = await play([example('easy.txt')], { cwd });
    for (const { row, column } of parseHistory(readFileSync(example('won-history.txt'))).actions) {
      terminal.type(KEYS.up.repeat(4), KEYS.left.repeat(5));
      terminal.type(KEYS.down.repeat(row), KEYS.right.repeat(column), KEYS.enter);
    }
    await terminal.waitFor('You win!');
    terminal.type('w', KEYS.enter, 'q');
    expect(await terminal.exited()).toBe(0);
    expect(terminal.restored()).toBe(true);
    expect(terminal.text()).toMatch(/^You win!/);
    const saved = join(cwd, 'samegame-history.txt');
    expect(readFileSync(saved, 'utf8')).toBe(readFileSync(example('won-history.txt'), 'utf8'));
    expect(recreoJson(['verify', saved])).toMatchObject({ valid: true, status: 'won' });
  });

  it('plays a game from the start screen to its end, in the language of the locale', async () => {
    const cwd = tempFolder();
    const terminal = await play([], { cwd, env: { LANG: 'es_ES.UTF-8' } });
    await terminal.waitFor(/Iguales[^]*Fácil[^]*Medio[^]*Difícil[^]*Cargar/);
    terminal.type(KEYS.enter, 'b'.repeat(15), 'wpartida', KEYS.enter);
    await terminal.waitFor('Se ha guardado partida.');
    terminal.type(KEYS.up);
    const { result } = recreoJson(['verify', 'partida'], { cwd });
    await terminal.waitFor(new RegExp(`Has (ganado|perdido).* es ${result.score}\\.`));
  });

  it('deals from flags, and saves a state that another run carries on from', async () => {
    const cwd = tempFolder();
    const first = await play(['--rows', 4, '--columns', 7, '--seed', 'x', '--lang', 'ca'], { cwd });
    await first.waitFor(/Iguals +llavor x[^]*Fila 4/);
    first.type('bs', KEYS.enter);
    const picture = /╭[^]*╯/.exec(await first.waitFor('S’ha desat'))[0];
    const second = await play(['-'], { input: readFileSync(join(cwd, 'samegame.txt')) });
    await second.waitFor(picture);
    second.type('q');
    expect(await second.exited()).toBe(0);
    expect(second.restored()).toBe(true);
  });

  it('gives each letter a colour, lights the block and blinks the cursor', async () => {
    const terminal = await play(['-'], { input: 'BCDEFGHI.\nAAGGGGGGA' });
    await terminal.waitFor('Block 2');
    const colors = [...'BCDEFGHI'].map((letter) => cellOf(terminal, `  ${letter}  `).getBgColor());
    expect(new Set(colors).size).toBe(8);
    expect(cellOf(terminal, 'A      G').isInverse()).toBeTruthy();
    expect(cellOf(terminal, 'A   │').isInverse()).toBeFalsy();
    for (const lit of [true, false, true]) {
      await vi.waitUntil(() => Boolean(cellOf(terminal, '[A]').isInverse()) === lit, 30_000);
    }
  });

  it('still marks the block under NO_COLOR', async () => {
    const terminal = await play(['-'], { input: 'AAB', env: { NO_COLOR: '1' } });
    await terminal.waitFor('Block 2');
    const tile = cellOf(terminal, 'A      B');
    expect(tile.isInverse() && tile.isFgDefault() && tile.isBgDefault()).toBeTruthy();
    expect(cellOf(terminal, 'B   │').isAttributeDefault()).toBe(true);
  });

  it('opens the help and closes it with Esc', async () => {
    const terminal = await play(['--seed', 1]);
    terminal.type('h');
    await terminal.waitFor('Remove the largest block');
    terminal.type(KEYS.escape);
    await terminal.waitFor('╭');
  });

  it('redraws on a resize', async () => {
    const terminal = await play(['--difficulty', 'hard']);
    expect(await terminal.waitFor('Score 0')).not.toContain('→');
    terminal.resize(12, 50);
    await terminal.waitFor(/^ Recreo[^]*↑[^]*→[^]*Row 15/);
    terminal.resize(5, 25);
    await terminal.waitFor(/^Enlarge the window$/);
  });

  it.each([
    ['Ctrl-C', (terminal) => terminal.type(KEYS.ctrlC), 130],
    ['SIGTERM', (terminal) => terminal.signal('SIGTERM'), 143],
    ['SIGHUP', (terminal) => terminal.signal('SIGHUP'), 129],
  ])('restores the terminal on %s', async (_, stop, code) => {
    const terminal = await play([]);
    stop(terminal);
    expect(await terminal.exited()).toBe(code);
    expect(terminal.restored()).toBe(true);
  });

  it('restores the terminal before it shows an uncaught exception', async () => {
    const cwd = tempFolder({
      'bug.cjs': `process.on('SIGUSR2', () => { throw new Error('Oops'); });`,
    });
    const terminal = await play([], { cwd, env: { NODE_OPTIONS: '--require ./bug.cjs' } });
    terminal.signal('SIGUSR2');
    expect(await terminal.exited()).toBe(1);
    expect(terminal.restored()).toBe(true);
    expect(terminal.text()).toContain('Error: Oops');
  });

  it('gives the terminal back on Ctrl-Z, and takes it again at its new size', async () => {
    const terminal = await play(['--difficulty', 'hard']);
    terminal.type(KEYS.ctrlZ);
    await terminal.waitFor('[stopped]');
    expect(terminal.restored()).toBe(true);
    terminal.resize(12, 60);
    terminal.type(KEYS.enter);
    await terminal.waitFor(/^ Recreo[^]*↑[^]*Row 15/);
    terminal.type(KEYS.up);
    await terminal.waitFor('Row 14');
  });
});

it.each([
  [[], 1, 'This command needs a terminal.'],
  [['--rows', 5], 2, '--rows and --columns go together.'],
  [['--rows', 1e6, '--columns', 5], 1, 'rows must be'],
  [['game.txt', '--seed', 1], 2, '--seed deals a new board'],
  [['game.txt'], 1, 'game.txt: No such file or directory.'],
  [['--lang', 'fr'], 2, 'Expected one of en, es, ca.'],
])('refuses %j in one line', (args, status, message) => {
  const run = recreo(['samegame', 'play', ...args]);
  expect(run).toMatchObject({ status, stdout: '' });
  expect(run.stderr.split('\n')).toEqual([expect.stringContaining(message), '']);
});

it('opens every example', () => {
  const games = readdirSync(example('')).map((name) => {
    const { state } = parseGame(readFileSync(example(name)));
    return [name, status(state), state.score > 0];
  });
  expect(games).toEqual([
    ['easy.txt', 'playing', false],
    ['half-played.txt', 'playing', true],
    ['heart.txt', 'playing', false],
    ['lost-history.txt', 'lost', true],
    ['won-history.txt', 'won', true],
  ]);
});
