import { GameError, type AnyEngine, type Status, type Tagged, type Tick } from '@recreo/core';
import { describeThrown, invalidAnswer, isMachineLimit, type Ending } from '../players/bot';
import type { Settings } from '../settings';
import type { Journal } from './journal';

/** One game of a run. */
export interface Deal {
  readonly engine: AnyEngine;
  readonly settings: Settings;
  readonly number: number;
  /** What `initialize` takes. */
  readonly options: unknown;
}

/** A question for the player of a side. */
export interface Turn {
  readonly side: number;
  readonly view: unknown;
  readonly actions: readonly Tagged[];
}

/** Who is asked when. */
export interface TurnOrder {
  /** Yields each question, is given its answer as a list, and returns when the game is over. */
  turns(game: Game): Generator<Turn, void, readonly Tagged[]>;
  /** How the game stands for a side. */
  ending(game: Game, side: number): Ending;
}

/** A bot may try refused moves, but after this many in a row it is going nowhere. */
export const MAX_IDLE = 1000;

/** A game in play, which ends at the cap on its moves if not before. */
export class Game {
  state: unknown;
  moves = 0;
  /** The side that has given up. */
  resigned: number | undefined;
  readonly engine: AnyEngine;
  readonly settings: Settings;

  constructor(
    { engine, settings, options }: Deal,
    private readonly journal: Journal,
  ) {
    this.engine = engine;
    this.settings = settings;
    this.state = engine.initialize(options);
  }

  /** For the first side. */
  status(): Status {
    if (this.resigned === undefined) return this.engine.status(this.state);
    return this.resigned === 0 ? 'lost' : 'won';
  }

  isOver(): boolean {
    return this.moves >= this.settings.maxMoves || this.engine.status(this.state) !== 'playing';
  }

  /** Plays an action, or as much of a run of ticks as there are moves left for. False if refused. */
  play(wanted: Tagged): boolean {
    const shortened: Tick = { type: 'tick', count: this.settings.maxMoves - this.moves };
    const action = movesIn(wanted) > shortened.count! ? shortened : wanted;
    const next = this.attempt(action);
    if (next === this.state) return false;
    this.journal.record(action);
    this.state = next;
    this.moves += movesIn(action);
    return true;
  }

  private attempt(action: Tagged): unknown {
    try {
      return this.engine.step(this.state, action);
    } catch (error) {
      if (isMachineLimit(error)) throw error;
      if (error instanceof GameError) throw invalidAnswer(error.message);
      throw this.settings.engine ? invalidAnswer(describeThrown(error)) : error;
    }
  }
}

/** The engine has yet to check the action, so this must take anything. */
function movesIn(action: unknown): number {
  const { type, count } = (action ?? {}) as Partial<Tick>;
  return type === 'tick' && Number.isInteger(count) ? count! : 1;
}
