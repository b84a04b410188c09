// One game in play, and who is asked for a move when.
import {
  GameError,
  type AnyEngine,
  type Status,
  type Tagged,
  type Tick,
  type Transition,
} from '@recreo/core';
import type { GameDescription } from '../description';
import { endsRun, invalidAnswer, PlayerError } from '../errors';
import { describeThrown } from '../thrown';
import { isNotTick, MAX_IDLE, SIDES, sidesOf, statusFor, type Side, type Sides } from '../match';
import type { Ending } from '../players/bot';
import type { Settings } from '../settings';
import type { Journal } from './journal';

/** One game of a run. */
export interface Deal {
  readonly description: GameDescription;
  readonly settings: Settings;
  readonly number: number;
  /** What `initialize` takes. */
  readonly options: unknown;
}

/** Yields a question for the player of a side, and is given its answer as a list. */
type Questions = Generator<
  { side: Side; view: unknown; actions: readonly Tagged[] },
  void,
  readonly Tagged[]
>;

/** A game in play, which ends at the cap on its moves if not before. */
export class Game {
  state: unknown;
  moves = 0;
  /** The side that has given up. */
  resigned: number | undefined;

  private readonly engine: AnyEngine;
  private readonly isMatch: boolean;
  private readonly sides: Sides;
  private readonly settings: Settings;

  constructor(
    { description, settings, options }: Deal,
    private readonly journal: Journal,
  ) {
    this.engine = description.engine;
    this.isMatch = description.match !== undefined;
    this.sides = sidesOf(description);
    this.settings = settings;
    this.state = this.engine.initialize(options);
  }

  /** For the first side. */
  status(): Status {
    return this.resigned === undefined
      ? this.engine.status(this.state)
      : statusFor(this.resigned, 'lost');
  }

  ending(side: Side): Ending {
    const { sides, state } = this;
    const status = statusFor(side, this.status());
    return { status, result: sides.result(state, side), view: sides.view(state, side) };
  }

  /** Asks the players until the game is over. */
  questions(): Questions {
    return this.isMatch ? this.askInTurn() : this.askAlone();
  }

  /** Time passes only when a lone player says so. */
  private *askAlone(): Questions {
    const { engine } = this;
    let idle = 0;
    while (!this.isOver()) {
      if (idle++ === MAX_IDLE)
        throw new PlayerError('stalled', `${MAX_IDLE} answers in a row changed nothing.`);
      const answer = yield {
        side: 0,
        view: engine.view(this.state),
        actions: engine.actions(this.state),
      };
      for (const action of answer) {
        if (!this.play(action)) continue;
        if (this.isOver()) return;
        idle = 0;
      }
    }
  }

  /** A turn takes no time. With a clock, the ticks of one turn pass when both sides have had theirs. */
  private *askInTurn(): Questions {
    const { pace } = this.settings;
    const ticksPerTurn = pace ? this.engine.ticksPerSecond! / pace : 0;
    const timeOf = (round: number) => Math.round(round * ticksPerTurn);
    for (let round = 0; !this.isOver(); round++) {
      for (const side of SIDES) if (this.isToMove(side)) yield* this.askForTurn(side);
      const wait: Tick = { type: 'tick', count: timeOf(round + 1) - timeOf(round) };
      if (pace && !this.isOver()) this.play(wait);
    }
  }

  /** The clock is not a player's, so its ticks are left out, as is whatever follows its turn. */
  private *askForTurn(side: Side): Questions {
    const { sides } = this;
    for (let tries = 0; tries < MAX_IDLE;) {
      const listed = sides.actions(this.state, side);
      const actions = listed.filter(isNotTick);
      // A side that can only wait, as between two pieces, passes its turn.
      if (this.settings.pace && listed.length > 0 && actions.length === 0) return;
      const answer = yield { side, view: sides.view(this.state, side), actions };
      tries += Math.max(1, answer.length);
      for (const move of answer.filter(isNotTick)) {
        const action = sides.action(move, side);
        const events = this.play(action, { withEvents: Boolean(sides.endsTurn) });
        if (!events) continue;
        if (!sides.endsTurn || !this.isToMove(side) || events.some(sides.endsTurn)) return;
      }
    }
    throw new PlayerError('stalled', `${MAX_IDLE} moves in a row did not end its turn.`);
  }

  private isToMove(side: Side): boolean {
    if (this.isOver()) return false;
    return (this.sides.toMove?.(this.state) ?? side) === side;
  }

  private isOver(): boolean {
    return this.moves >= this.settings.maxMoves || this.engine.status(this.state) !== 'playing';
  }

  /**
   * Plays an action, or as much of a run of ticks as there are moves left for. Gives its events,
   * which are worked out only when asked for, or `undefined` if it was refused.
   */
  private play(wanted: Tagged, { withEvents = false } = {}): readonly unknown[] | undefined {
    const shortened: Tick = { type: 'tick', count: this.settings.maxMoves - this.moves };
    const action = movesIn(wanted) > shortened.count! ? shortened : wanted;
    const { state, events } = this.attempt(action, withEvents);
    if (state === this.state) return undefined;
    this.journal.record(action);
    this.state = state;
    this.moves += movesIn(action);
    return events;
  }

  private attempt(action: Tagged, withEvents: boolean): Transition<unknown, unknown> {
    const { engine, state } = this;
    try {
      if (withEvents) return engine.transition(state, action);
      return { state: engine.step(state, action), events: [] };
    } catch (error) {
      if (endsRun(error)) throw error;
      if (error instanceof GameError) throw invalidAnswer(error.message);
      throw this.settings.engine ? invalidAnswer(describeThrown(error)) : error;
    }
  }
}

// The engine has yet to check an answer, so this must take anything.
function movesIn(action: unknown): number {
  const { type, count } = (action ?? {}) as Partial<Tick>;
  return type === 'tick' && Number.isInteger(count) ? count! : 1;
}
