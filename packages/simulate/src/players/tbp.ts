// The frontend's half of the Tetris Bot Protocol.
import { setTimeout } from 'node:timers/promises';
import { isRecord, show } from '@recreo/core/authoring';
import { PIECES, rulesOf, type AnyMove, type View } from '@recreo/tetris';
import { placementsWithHold } from '../placements';
import type { Search } from '../records';
import type { Settings } from '../settings';
import { cellsAt, HEIGHT, isSameCells, readMove, WIDTH, type TbpMove } from '../tbp/moves';
import { afterMove, formatBoard, leadsTo, positionOf, type TbpPosition } from '../tbp/position';
import { invalidAnswer, PlayerError, RunError, type Bot, type Choose } from './bot';
import { Program } from './program';

/** A bot that searches in the background, as Cold Clear does, has no move until it has begun to. */
const RETRY = { times: 20, milliseconds: 25 };

type Message = Readonly<Record<string, unknown>>;

/** Starts the program, and fails unless it can play by the run's rules. */
export async function tbpBot(command: string, { options, think = 0 }: Settings): Promise<Bot> {
  const { columns, rows } = rulesOf({ rules: 'guideline', ...options });
  if (columns !== WIDTH || rows > HEIGHT - 4) {
    throw new RunError(`A tbp: player needs ${WIDTH} columns and at most ${HEIGHT - 4} rows.`);
  }
  const bot = new Frontend(command, randomizerOf(options), think);
  try {
    await bot.connect();
  } catch (error) {
    if (!(error instanceof PlayerError)) throw error;
    throw new RunError(`${command} does not speak the Tetris Bot Protocol. ${error.message}`);
  }
  return bot;
}

function randomizerOf({ queue, randomizer }: Settings['options']): string {
  if (queue) return 'unknown';
  return randomizer === 'uniform' ? 'uniform' : 'seven_bag';
}

class Frontend implements Bot {
  private program: Program | undefined;
  /** The game as the bot has it, while it is calculating. */
  private known: TbpPosition | undefined;
  /** What `move_info` has said in this game. */
  private reports: Record<keyof Search, { sum: number; count: number }> = noReports();

  constructor(
    private readonly command: string,
    private readonly randomizer: string,
    readonly thinkSeconds: number,
  ) {}

  async connect(): Promise<void> {
    this.program = new Program(this.command);
    await this.expect('info');
    this.send({ type: 'rules', randomizer: this.randomizer });
    await this.expect('ready');
  }

  async start(): Promise<Choose> {
    if (!this.program) await this.connect();
    return (view) => this.choose(view as View);
  }

  end(_ending: unknown, failed: boolean): Search | undefined {
    this.stop();
    if (failed) void this.close();
    const means = Object.entries(this.reports)
      .filter(([, { count }]) => count > 0)
      .map(([name, { sum, count }]) => [name, sum / count] as const);
    this.reports = noReports();
    return means.length > 0 ? Object.fromEntries(means) : undefined;
  }

  async close(): Promise<void> {
    const { program } = this;
    this.send({ type: 'quit' });
    this.program = undefined;
    await program?.close();
  }

  private async choose(view: View): Promise<readonly AnyMove[]> {
    const position = this.update(view);
    if (this.thinkSeconds > 0) await setTimeout(this.thinkSeconds * 1000);
    const suggested = await this.suggest();
    const { rows } = rulesOf(view);
    const reachable = placementsWithHold(view);
    for (const move of suggested.flatMap((it) => readMove(it) ?? [])) {
      const cells = cellsAt(move.location, rows);
      const found = reachable.find((it) => it.spin === move.spin && isSameCells(it.cells, cells));
      if (!found) continue;
      this.play(position, move);
      return found.actions;
    }
    const first = suggested.length > 0 ? `: the first is ${JSON.stringify(suggested[0])}` : '';
    throw invalidAnswer(`It suggested no move that can be reached with its spin${first}.`);
  }

  /** Tells the bot of the new pieces, or starts it afresh if more has changed, as after garbage. */
  private update(view: View): TbpPosition {
    const position = positionOf(view);
    if (this.known && leadsTo(this.known, position)) {
      for (const piece of position.queue.slice(this.known.queue.length))
        this.send({ type: 'new_piece', piece });
    } else {
      this.stop();
      const bag = this.randomizer === 'seven_bag' && {
        bag_state: view.bag.length > 0 ? view.bag : PIECES,
      };
      this.send({
        type: 'start',
        hold: position.hold,
        queue: position.queue,
        combo: view.combo,
        back_to_back: view.backToBack,
        board: formatBoard(position.board),
        randomizer: { type: this.randomizer, ...bag },
      });
    }
    return (this.known = position);
  }

  private async suggest(): Promise<readonly unknown[]> {
    for (let tries = 1; ; tries++) {
      this.send({ type: 'suggest' });
      const { moves, move_info: info } = await this.expect('suggestion');
      if (!Array.isArray(moves))
        throw invalidAnswer(`Its moves must be a list, not ${show(moves)}.`);
      if (moves.length > 0 || tries === RETRY.times) {
        this.note(isRecord(info) ? info : {});
        return moves as unknown[];
      }
      await setTimeout(RETRY.milliseconds);
    }
  }

  private note(info: Message): void {
    for (const [name, report] of Object.entries(this.reports)) {
      if (!Number.isFinite(info[name])) continue;
      report.sum += info[name] as number;
      report.count++;
    }
  }

  private play(position: TbpPosition, move: TbpMove): void {
    this.send({ type: 'play', move });
    this.known = afterMove(position, move).position;
  }

  private stop(): void {
    if (this.known) this.send({ type: 'stop' });
    this.known = undefined;
  }

  private send(message: Message): void {
    this.program?.send(message);
  }

  /** The next message of this type. The protocol has others ignored. */
  private async expect(type: string): Promise<Message> {
    for (;;) {
      const message = await this.program!.receive();
      if (!isRecord(message)) continue;
      if (message.type === type) return message;
      if (message.type !== 'error') continue;
      const text = `${this.command} gave the error ${show(message.reason)}.`;
      throw type === 'ready' ? new RunError(text) : new PlayerError('threw', text);
    }
  }
}

const noReports = () => ({ nodes: { sum: 0, count: 0 }, depth: { sum: 0, count: 0 } });
