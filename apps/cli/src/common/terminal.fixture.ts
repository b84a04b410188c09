// Runs the real command in a pseudo-terminal, and reads its screen through a terminal emulator.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { closeSync, constants, openSync, readFileSync } from 'node:fs';
import { constants as os } from 'node:os';
import { join } from 'node:path';
import xterm, { type IBufferCell } from '@xterm/headless';
import { onTestFinished, vi } from 'vitest';
import { builtCommand, environment, tempFolder, type RunOptions } from './command.fixture';

/** What a terminal sends for the keys that are not characters. */
export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  ctrlC: '\x03',
  ctrlU: '\x15',
  ctrlZ: '\x1a',
} as const;

/** Programs that run a shell line in a pseudo-terminal, which Node cannot open by itself. */
const LAUNCHERS = [
  (line: string) => ['script', ['-qefc', line, '/dev/null']] as const,
  (line: string) =>
    ['python3', ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', 'sh', '-c', line]] as const,
];
const launcher = LAUNCHERS.find((launch) => {
  const [program, args] = launch('true');
  return spawnSync(program, args, { stdio: 'ignore' }).status === 0;
});

/** Whether terminal tests can run here: `describe.runIf(hasTerminal)`. */
export const hasTerminal = launcher !== undefined;
if (!hasTerminal) {
  const what = 'a pseudo-terminal (util-linux script, or python3)';
  if (process.env.RECREO_REQUIRE_ALL) throw new Error(`These tests require ${what}.`);
  process.stderr.write(`\nNOT RUN: the tests that need ${what}, which was not found.\n`);
}

// A shell with job control. It notes the terminal's modes before the command and whenever it has
// the terminal back, and brings a stopped command forward on Enter.
const SHELL = `
  notes=$1; stty rows $2 cols $3; shift 3
  tty > "$notes/tty"; stty -g > "$notes/before"
  trap : INT; set -m
  input=$notes/input; [ -f "$input" ] || input=$(tty)
  sh -c 'echo $$ > "$0/pid"; exec "$@"' "$notes" "$@" < "$input"; code=$?
  while stty -g > "$notes/after"; [ $code = ${128 + os.signals.SIGTSTP} ]; do
    echo '[stopped]'; read line; fg > /dev/null; code=$?
  done
  echo "[exit $code]"; read line`;

export interface TerminalOptions extends RunOptions {
  readonly rows?: number;
  readonly columns?: number;
}

export interface Terminal {
  /** Types text or `KEYS`. Wait for the first screen before typing. */
  type(...keys: string[]): void;
  /** What the window shows. */
  text(): string;
  /** A character of the window with its colours, from 0 at the top left. */
  cell(row: number, column: number): IBufferCell;
  /** Waits until the window shows `expected`, and gives its text. */
  waitFor(expected: string | RegExp): Promise<string>;
  resize(rows: number, columns: number): void;
  signal(name: NodeJS.Signals): void;
  /** Waits for the command to end, and gives its exit code. */
  exited(): Promise<number>;
  /** After an exit or `[stopped]`: whether modes, screen, cursor and wrapping are as before. */
  restored(): boolean;
}

/** Starts `recreo ARGS…` in a terminal of 24 × 80, which is closed after the test. */
export function openTerminal(
  args: readonly (string | number)[],
  { rows = 24, columns = 80, input, ...options }: TerminalOptions = {},
): Terminal {
  if (!launcher) throw new Error('There is no pseudo-terminal here.');
  const notes = tempFolder({ shell: SHELL, ...(input && { input }) });
  const noted = (name: string) => readFileSync(join(notes, name), 'utf8').trim();
  const words = [
    'sh',
    join(notes, 'shell'),
    notes,
    rows,
    columns,
    process.execPath,
    builtCommand(),
  ];
  const [program, flags] = launcher(`exec ${[...words, ...args].map(quote).join(' ')}`);
  const child = spawn(program, flags, {
    ...options,
    env: { ...environment(options), SHELL: '/bin/sh' },
  });
  // Closing the terminal hangs up on whatever still runs in it.
  onTestFinished(() => void child.kill('SIGKILL'));

  const emulator = new xterm.Terminal({ rows, cols: columns, allowProposedApi: true });
  let sent = '';
  child.stdout.setEncoding('utf8').on('data', (data: string) => {
    sent += data;
    emulator.write(data);
  });
  const line = (row: number) => emulator.buffer.active.getLine(emulator.buffer.active.baseY + row)!;
  const text = () =>
    Array.from({ length: emulator.rows }, (_, row) =>
      line(row).translateToString(false, 0, emulator.cols).trimEnd(),
    )
      .join('\n')
      .trimEnd();
  const waitFor = (expected: string | RegExp) =>
    vi.waitFor(
      () => {
        const shown = text();
        if (typeof expected === 'string' ? shown.includes(expected) : expected.test(shown))
          return shown;
        throw new Error(`Expected ${String(expected)} on this screen:\n${shown}`);
      },
      { timeout: 30_000, interval: 10 },
    );

  return {
    type: (...keys) => void child.stdin.write(keys.join('')),
    text,
    cell: (row, column) => line(row).getCell(column)!,
    waitFor,
    resize(newRows, newColumns) {
      emulator.resize(newColumns, newRows);
      const tty = openSync(noted('tty'), constants.O_RDWR | constants.O_NOCTTY);
      execFileSync('stty', ['rows', `${newRows}`, 'cols', `${newColumns}`], { stdio: [tty] });
      closeSync(tty);
    },
    signal: (name) => void process.kill(Number(noted('pid')), name),
    exited: async () => Number(EXITED.exec(await waitFor(EXITED))![1]),
    restored: () =>
      noted('before') === noted('after') &&
      emulator.buffer.active.type === 'normal' &&
      emulator.modes.wraparoundMode &&
      sent.lastIndexOf('\x1b[?25h') >= sent.lastIndexOf('\x1b[?25l'),
  };
}

const EXITED = /\[exit (\d+)\]/;

const quote = (word: string | number) => `'${String(word).replaceAll("'", `'\\''`)}'`;
