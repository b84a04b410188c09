import { openSync } from 'node:fs';
import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { ReadStream } from 'node:tty';
import { screenPaint, wantsColor } from './color';
import { UserError } from './errors';

/** What a full-screen program waits for. */
export type Input =
  /** `key` is a character as typed (`a`, `A`, ` `) or a name (`up`, `enter`, `escape`, `ctrl+u`). */
  | { readonly type: 'key'; readonly key: string }
  /** The window changed size, or the program came back from Ctrl-Z. */
  | { readonly type: 'resize' }
  | { readonly type: 'timeout' };

// The alternate screen, no cursor and no wrapping; then the reverse.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
/** How long an Esc may be the start of an arrow's code. Node's own half second feels stuck. */
const ESCAPE_MILLISECONDS = 50;
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/**
 * Runs `program` on the whole terminal, and gives the terminal back as it was however that ends: a
 * return, an exception, a signal, Ctrl-C, or for a while, Ctrl-Z.
 */
export async function withScreen<T>(program: (screen: Screen) => Promise<T>): Promise<T> {
  const keyboard = process.stdout.isTTY && process.env.TERM !== 'dumb' && openKeyboard();
  if (!keyboard) throw new UserError('This command needs a terminal.');
  const screen = new Screen(keyboard);
  try {
    screen.open();
    return await program(screen);
  } finally {
    screen.close();
  }
}

/** Standard input may have brought a file, and then the keys come from the terminal itself. */
function openKeyboard(): ReadStream | undefined {
  if (process.stdin.isTTY) return process.stdin;
  try {
    return new ReadStream(openSync('/dev/tty', 'r'));
  } catch {
    return undefined;
  }
}

/** The whole terminal. */
export class Screen {
  readonly paint = screenPaint(wantsColor(process.stdout));
  private shown: readonly string[] = [];
  private readonly waiting: Input[] = [];
  private wake: (() => void) | undefined;
  private undo: (() => unknown)[] = [];

  constructor(private readonly keyboard: ReadStream) {}

  // A terminal that does not know its size says 0.
  get rows(): number {
    return process.stdout.rows || 24;
  }

  get columns(): number {
    return process.stdout.columns || 80;
  }

  /** Shows `lines` from the top, cut to the window. Only those that changed are sent. */
  draw(lines: readonly string[]): void {
    const frame = Array.from({ length: this.rows }, (_, row) => lines[row] ?? '');
    const changes = frame.map((line, row) =>
      line === this.shown[row] ? '' : `\x1b[${row + 1};1H\x1b[2K${line}`,
    );
    this.shown = frame;
    process.stdout.write(changes.join(''));
  }

  /** The next input, or a timeout after `milliseconds`. */
  async next(milliseconds?: number): Promise<Input> {
    if (this.waiting.length === 0) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((wake) => {
        this.wake = wake;
        if (milliseconds !== undefined) timer = setTimeout(wake, milliseconds);
      });
      clearTimeout(timer);
    }
    return this.waiting.shift() ?? { type: 'timeout' };
  }

  open(): void {
    const { keyboard } = this;
    const { stdout } = process;
    emitKeypressEvents(keyboard, {
      escapeCodeTimeout: ESCAPE_MILLISECONDS,
    } as unknown as Interface);
    this.listen(keyboard, 'keypress', (text?: string, key?: Key) => this.press(nameOf(text, key)));
    this.listen(keyboard, 'end', () => this.die('SIGHUP'));
    this.listen(stdout, 'resize', () => this.refresh());
    this.listen(process, 'exit', () => this.close());
    // This one comes before Node prints the error, which the alternate screen would swallow.
    this.listen(process, 'uncaughtExceptionMonitor', () => this.close());
    for (const signal of FATAL_SIGNALS) this.listen(process, signal, () => this.die(signal));
    this.listen(process, 'SIGTSTP', () => this.suspend());

    keyboard.setRawMode(true).ref().resume();
    stdout.write(ENTER);
    this.undo.push(() => stdout.write(LEAVE));
    this.undo.push(() => keyboard.setRawMode(false).pause().unref());
  }

  close(): void {
    for (const step of this.undo.splice(0).reverse()) {
      try {
        step();
      } catch {
        // After a hang-up there is no terminal left to restore.
      }
    }
  }

  private listen(emitter: NodeJS.EventEmitter, event: string, listener: () => void): void {
    emitter.on(event, listener);
    this.undo.push(() => emitter.off(event, listener));
  }

  // In raw mode the terminal sends these as keys rather than as signals.
  private press(key: string): void {
    if (key === 'ctrl+c') this.die('SIGINT');
    else if (key === 'ctrl+z') this.suspend();
    else if (key === 'ctrl+l') this.refresh();
    else this.push({ type: 'key', key });
  }

  private push(input: Input): void {
    this.waiting.push(input);
    this.wake?.();
  }

  private refresh(): void {
    this.shown = [];
    this.push({ type: 'resize' });
  }

  /** Dies of the signal itself, so that the shell knows why. */
  private die(signal: NodeJS.Signals): void {
    this.close();
    process.kill(process.pid, signal);
  }

  private suspend(): void {
    if (process.platform === 'win32') return;
    this.close();
    // The whole job stops, with any `npm` or `npx` above us, and this call returns on `fg`.
    process.kill(0, 'SIGTSTP');
    this.open();
    // The window may have changed meanwhile, and only the job in the foreground was told.
    process.kill(process.pid, 'SIGWINCH');
    this.refresh();
  }
}

function nameOf(text: string | undefined, { name = '', ctrl }: Key = {}): string {
  if (ctrl) return `ctrl+${name}`;
  if (text && !/\p{Cc}/u.test(text)) return text;
  return name === 'return' ? 'enter' : name;
}
