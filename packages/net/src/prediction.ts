// What a player sees: the server's last view, with the moves and the ticks that it does not yet hold.
import { GameError, type Predictor, type Tagged } from '@recreo/core';
import type { Snapshot, TimedMove } from './protocol';

/** Far more than are predicted while an answer is on its way. */
const MOST_REMEMBERED = 512;

export class Prediction<View, Action extends Tagged, Event> {
  view!: View;
  /** That of the view. It never goes back within a game, unless the server has. */
  tick = 0;
  /** The moves that the server has not acknowledged, and the number of the first. */
  pending: TimedMove<Action>[] = [];
  first = 1;
  private seat: number | null = null;
  /** The events that were foreseen, as JSON, so that the server's copy of each is dropped. */
  private foreseen: string[] = [];

  constructor(private readonly predict: Predictor<View, Action, Event> | undefined) {}

  /** Plays a move, and gives its events. For one that the rules refuse it gives `undefined`. */
  move(action: Action): readonly Event[] | undefined {
    const next = this.predict?.(this.view, action, this.seat);
    if (next?.state === this.view) return undefined;
    this.pending.push([this.tick, action]);
    if (next) this.view = next.state;
    return this.remember(next?.events);
  }

  /** Lets time pass, and gives its events. */
  passTo(tick: number): readonly Event[] {
    return this.remember(this.runTo(tick));
  }

  /** Starts again from the server's view. */
  rebase({ view, tick, ack, room }: Snapshot<View>): void {
    const now = this.tick;
    this.pending.splice(0, ack + 1 - this.first);
    this.first = Math.max(this.first, ack + 1);
    this.seat = room.seat;
    this.view = view;
    this.tick = tick;
    for (const [made, action] of this.pending) {
      this.runTo(made);
      try {
        this.play(action);
      } catch (error) {
        // Another seat's move has made this one a misuse, which the server will say.
        if (!(error instanceof GameError)) throw error;
      }
    }
    this.runTo(now);
  }

  /** Forgets all after `tick`, which the server no longer has or will not take. */
  rewind(tick: number): void {
    this.pending = this.pending.filter(([made]) => made <= tick);
    this.tick = Math.min(this.tick, tick);
  }

  /** The server's events that were not foreseen. */
  unforeseen(events: readonly Event[]): Event[] {
    return events.filter((event) => {
      const index = this.foreseen.length > 0 ? this.foreseen.indexOf(JSON.stringify(event)) : -1;
      // Those before it never came true.
      this.foreseen.splice(0, index + 1);
      return index < 0;
    });
  }

  /** Forgets what was foreseen and has not come true, or it would hide a later event like it. */
  forgetForeseen(): void {
    this.foreseen = [];
  }

  private runTo(tick: number): readonly Event[] | undefined {
    const count = tick - this.tick;
    if (count <= 0) return undefined;
    this.tick = tick;
    return this.play({ type: 'tick', count } as Tagged as Action);
  }

  private play(action: Action): readonly Event[] | undefined {
    const next = this.predict?.(this.view, action, this.seat);
    if (next) this.view = next.state;
    return next?.events;
  }

  private remember(events: readonly Event[] = []): readonly Event[] {
    for (const event of events) this.foreseen.push(JSON.stringify(event));
    this.foreseen.splice(0, this.foreseen.length - MOST_REMEMBERED);
    return events;
  }
}
