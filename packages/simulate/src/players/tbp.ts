// The frontend's half of the Tetris Bot Protocol.
import { setTimeout } from 'node:timers/promises';
import { GameError } from '@recreo/core';
import { isRecord, show } from '@recreo/core/authoring';
import {
  engine,
  PIECES,
  PRESETS,
  rulesOf,
  type Action,
  type RuleSet,
  type View,
} from '@recreo/tetris';
import { placements, type LivePlacement } from '@recreo/tetris/solver';
import { invalidAnswer, PlayerError, RunError } from '../errors';
import { afterHold } from '../games/tetris-placements';
import type { Search } from '../records';
import type { Settings } from '../settings';
import { SearchMeans } from '../statistics';
import { afterMove, cellsAt, formatBoard, isSameCells, leadsTo, positionOf } from '../tbp/position';
import { HEIGHT, readMove, WIDTH, type TbpMove, type TbpPosition } from '../tbp/position';
import { RESIGN, type Bot, type Choose } from './bot';
import { Program, programBot, type Connection } from './program';

/** A bot that searches in the background, as Cold Clear does, has no move until it has begun to. */
const RETRY = { times: 20, milliseconds: 25 };

/** The protocol's board must also hold the rows in which pieces appear. */
const MAX_ROWS = HEIGHT - 4;

/** Starts the program, and fails unless it can play the game that begins with the view `start`. */
export async function tbpBot(command: string, settings: Settings, start: unknown): Promise<Bot> {
  if (!isTetrisView(start))
    throw new GameError('invalid-argument', 'A tbp: player plays only Tetris.');
  checkRules(start, settings.pace !== undefined);
  const { options, think = 0 } = settings;
  const bot = programBot(() => new Frontend(new Program(command), randomizerOf(options), think));
  try {
    // A game without moves, in which the program greets and accepts the rules.
    await bot.start('');
  } catch (error) {
    if (!(error instanceof PlayerError)) throw error;
    throw new RunError(
      `${command} did not start a game by the Tetris Bot Protocol. ${error.message}`,
    );
  }
  return { ...bot, thinkSeconds: think };
}

const isTetrisView = (view: unknown): view is View =>
  isRecord(view) && ['rules', 'board', 'active', 'preview', 'bag'].every((key) => key in view);

/** The protocol has no words for other rules than these, so a bot would be blamed for its moves. */
function checkRules(view: View, timePasses: boolean): void {
  const { columns, rows, hold, kicks, restarts, gravity, pieces, finiteQueue } = rulesOf(view);
  const usual = PRESETS.guideline;
  const needs = [
    view.rules !== 'guideline' && `"rules" to be "guideline", not ${show(view.rules)}`,
    columns !== WIDTH && `${WIDTH} columns`,
    (rows < usual.rows || rows > MAX_ROWS) && `${usual.rows} to ${MAX_ROWS} rows`,
    JSON.stringify(pieces) !== JSON.stringify(usual.pieces) && '"pieces" to be the usual seven',
    finiteQueue && '"finiteQueue" to be false',
    !hold && '"hold" to be true',
    kicks !== 'srs' && `"kicks" to be "srs", not ${show(kicks)}`,
    restarts !== null && restarts < usual.restarts! && `at least ${usual.restarts!} "restarts"`,
    timePasses && gravity !== null && '"gravity" to be null in a match',
  ];
  const need = needs.find(Boolean);
  if (need)
    throw new RunError(`A tbp: player needs ${need}: the protocol cannot tell it otherwise.`);
}

function randomizerOf({ queue, randomizer }: Settings['options']): string {
  if (queue) return 'unknown';
  return randomizer === 'uniform' ? 'uniform' : 'seven_bag';
}

class Frontend implements Connection {
  private isReady = false;
  /** The game as the bot has it, while it is calculating. */
  private known: TbpPosition | undefined;
  /** What `move_info` has said in this game. */
  private search = new SearchMeans();

  constructor(
    readonly program: Program,
    private readonly randomizer: string,
    private readonly thinkSeconds: number,
  ) {}

  async start(): Promise<Choose> {
    if (!this.isReady) {
      await this.expect('info');
      this.program.send({ type: 'rules', randomizer: this.randomizer });
      await this.expect('ready');
      this.isReady = true;
    }
    return (view) => this.choose(view as View);
  }

  end(): Search | undefined {
    this.stop();
    const search = this.search.value();
    this.search = new SearchMeans();
    return search;
  }

  close(): Promise<void> {
    this.program.send({ type: 'quit' });
    return this.program.close();
  }

  private async choose(view: View): Promise<readonly Action[] | typeof RESIGN> {
    if (view.delay) return [{ type: 'tick', count: view.delay }];
    const position = this.update(view);
    if (this.thinkSeconds > 0) await setTimeout(this.thinkSeconds * 1000);
    const suggested = await this.suggest();
    if (suggested.length === 0) return RESIGN;

    const reachable = placementsWithHold(view);
    for (const move of suggested.flatMap((it) => readMove(it) ?? [])) {
      const found = findPlacement(move, reachable, rulesOf(view));
      if (!found) continue;
      this.program.send({ type: 'play', move: { ...move, spin: found.spin } });
      this.known = afterMove(position, move).position;
      return found.actions;
    }
    const fault = 'It suggested no move that can be reached with its spin';
    throw invalidAnswer(`${fault}: the first is ${JSON.stringify(suggested[0])}.`);
  }

  /** Tells the bot of the new pieces, or starts it afresh if more has changed, as after garbage. */
  private update(view: View): TbpPosition {
    const position = positionOf(view);
    if (this.known && leadsTo(this.known, position)) {
      for (const piece of position.queue.slice(this.known.queue.length))
        this.program.send({ type: 'new_piece', piece });
    } else {
      this.stop();
      const bag = this.randomizer === 'seven_bag' && {
        bag_state: view.bag.length > 0 ? view.bag : PIECES,
      };
      this.program.send({
        type: 'start',
        hold: position.hold,
        queue: position.queue,
        combo: view.combo,
        back_to_back: view.backToBack,
        board: formatBoard(position.board),
        randomizer: { type: this.randomizer, ...bag },
      });
    }
    this.known = position;
    return position;
  }

  private async suggest(): Promise<readonly unknown[]> {
    for (let tries = 1; ; tries++) {
      this.program.send({ type: 'suggest' });
      const { moves, move_info: info } = await this.expect('suggestion');
      if (!Array.isArray(moves))
        throw invalidAnswer(`Its moves must be a list, not ${show(moves)}.`);
      if (moves.length > 0 || tries === RETRY.times) {
        if (isRecord(info)) this.search.add(info);
        return moves as unknown[];
      }
      await setTimeout(RETRY.milliseconds);
    }
  }

  private stop(): void {
    if (this.known) this.program.send({ type: 'stop' });
    this.known = undefined;
  }

  /** The next message of this type. The protocol has others ignored. */
  private async expect(type: string): Promise<Readonly<Record<string, unknown>>> {
    for (;;) {
      const message = await this.program.receive();
      if (!isRecord(message)) continue;
      if (message.type === type) return message;
      if (message.type !== 'error') continue;
      const text = `${this.program.command} gave the error ${show(message.reason)}.`;
      throw type === 'ready' ? new RunError(text) : new PlayerError('threw', text);
    }
  }
}

/** Games differ on which other pieces can spin, so only the spin of a T has to match. */
function findPlacement(move: TbpMove, reachable: readonly LivePlacement[], rules: RuleSet) {
  const cells = cellsAt(move.location, rules.rows);
  const routes = reachable.filter((placement) => isSameCells(placement.cells, cells));
  const exact = routes.find(({ spin }) => spin === move.spin);
  return move.location.type === 'T' && rules.spins !== 'none' ? exact : (exact ?? routes[0]);
}

/** The placements of the piece in play, then those after a hold, whose actions begin with it. */
function placementsWithHold(view: View): LivePlacement[] {
  const swapped = afterHold(view);
  const hold = { type: 'hold' } as const;
  const held = swapped ? placements(engine.view(swapped)) : [];
  return [...placements(view), ...held.map((it) => ({ ...it, actions: [hold, ...it.actions] }))];
}
