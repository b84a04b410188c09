// A pure room with all that it lacks: a clock, connections and a file.
import { GameError } from '@recreo/core';
import { CLOSE_CODES, type Ending } from '../protocol';
import type { Journal } from './journal';
import { stepRoom } from './room';
import type { RoomInput, RoomOutput, RoomState } from './types';

/** The close code of a server that cannot serve just now. */
export const TRY_LATER = 1013;

/** `setTimeout` takes no more. */
const LONGEST_TIMER_MS = 0x7fffffff;

export interface Client {
  send(text: string): void;
  close(code: number, reason: string): void;
}

export interface RoomListener {
  onEnd(ending: Ending): void;
  onError(error: unknown): void;
  /** It has expired, or cannot go on. */
  onClose(): void;
}

export class HostedRoom {
  /** By seat, with the watchers' under `null`. A seat has one at most. */
  private readonly clients = new Map<number | null, Set<Client>>();
  private timer: NodeJS.Timeout | undefined;
  private timerAt = Infinity;
  private isClosed = false;

  constructor(
    public room: RoomState,
    private readonly journal: Journal | undefined,
    private readonly listener: RoomListener,
  ) {
    journal?.write(room);
    this.wakeAt(room.wakeAt);
  }

  join(seat: number | null, client: Client): void {
    const others = this.clientsOf(seat);
    if (seat === null && others.size >= this.room.limits.watchersPerRoom) {
      client.close(TRY_LATER, 'The room has all the watchers that it can take.');
      return;
    }
    if (seat !== null) this.dismiss(seat, CLOSE_CODES.replaced, 'The seat was opened elsewhere.');
    const welcome = this.step({ type: 'join', seat })?.welcome;
    if (!welcome) {
      client.close(CLOSE_CODES.failed, 'The room has failed.');
      return;
    }
    others.add(client);
    client.send(welcome);
  }

  leave(seat: number | null, client: Client): void {
    if (this.clientsOf(seat).delete(client)) this.step({ type: 'leave', seat });
  }

  receive(seat: number | null, client: Client, text: string): void {
    if (this.clientsOf(seat).has(client)) this.step({ type: 'message', seat, text }, client);
  }

  /** Sends everyone away, and leaves the file for the next server. */
  close(code: number, reason: string): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    for (const seat of this.clients.keys()) this.dismiss(seat, code, reason);
  }

  private step(input: RoomInput, sender?: Client): RoomOutput | undefined {
    if (this.isClosed) return undefined;
    const before = this.room;
    let output: RoomOutput;
    try {
      output = stepRoom(before, input, performance.now());
      this.room = output.room as RoomState;
      // Before anything is acknowledged.
      if (this.room.expired) this.journal?.remove();
      else this.journal?.write(this.room);
    } catch (error) {
      if (sender && error instanceof GameError) sender.close(CLOSE_CODES.invalid, error.message);
      else this.fail(error);
      return undefined;
    }

    for (const { seat, text } of output.messages) {
      for (const client of this.clientsOf(seat)) client.send(text);
    }
    if ('failure' in output) this.listener.onError(output.failure);
    if (this.room.ending && !before.ending) this.listener.onEnd(this.room.ending);
    if (!this.room.expired) {
      this.wakeAt(this.room.wakeAt);
      return output;
    }
    this.close(CLOSE_CODES.unknown, 'The room has expired.');
    this.listener.onClose();
    return undefined;
  }

  private fail(error: unknown): void {
    this.close(CLOSE_CODES.failed, 'The room has failed.');
    this.listener.onError(error);
    this.listener.onClose();
  }

  /** Most inputs put the time off, so a timer is only ever brought forward, and set again if it was early. */
  private wakeAt(time: number): void {
    if (time >= this.timerAt) return;
    clearTimeout(this.timer);
    this.timerAt = time;
    const wake = () => {
      this.timerAt = Infinity;
      if (performance.now() < this.room.wakeAt) this.wakeAt(this.room.wakeAt);
      else this.step({ type: 'time' });
    };
    this.timer = setTimeout(wake, Math.min(Math.ceil(time - performance.now()), LONGEST_TIMER_MS));
  }

  private dismiss(seat: number | null, code: number, reason: string): void {
    const clients = [...this.clientsOf(seat)];
    this.clientsOf(seat).clear();
    for (const client of clients) client.close(code, reason);
  }

  private clientsOf(seat: number | null): Set<Client> {
    let clients = this.clients.get(seat);
    if (!clients) this.clients.set(seat, (clients = new Set()));
    return clients;
  }
}
