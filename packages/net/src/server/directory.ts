// The rooms of a server, by their ids and by their keys.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { GameError, randomSeed, type AnyEngine } from '@recreo/core';
import { clamp, mistake, show } from '@recreo/core/authoring';
import {
  REPORT_MS,
  SLOWEST_REPORT_MS,
  type Ending,
  type RoomLinks,
  type RoomRequest,
} from '../protocol';
import { runsInRealTime } from './clock';
import { HostedRoom } from './hosted-room';
import { Journal, readJournal } from './journal';
import type { Limits } from './limits';
import { openRoom } from './room';
import type { RoomState } from './types';

const EXTENSION = '.jsonl';

/** The close code of a server that will be back. */
const RESTARTING = 1012;

export interface DirectoryOptions {
  readonly games: readonly AnyEngine[];
  readonly limits: Limits;
  readonly data: string | undefined;
  onEnd(this: void, id: string, ending: Ending): void;
  onError(this: void, error: Error): void;
}

/** Only hashes are kept, so neither a file nor the time that a search takes gives a key away. */
const hashOf = (key: string) => createHash('sha256').update(key).digest('hex');

export class Directory {
  private readonly rooms = new Map<string, HostedRoom>();
  private readonly places = new Map<string, { room: HostedRoom; seat: number | null }>();

  constructor(private readonly options: DirectoryOptions) {}

  /** Opens the rooms in the folder. One that cannot be read is reported, and its file left alone. */
  restore(): void {
    const { data, games, limits } = this.options;
    if (data === undefined) return;
    mkdirSync(data, { recursive: true, mode: 0o700 });
    const names = readdirSync(data).filter((file) => file.endsWith(EXTENSION));
    // A copy of a file has a longer name, and must not take the place of its room.
    for (const name of names.sort((a, b) => a.length - b.length)) {
      const id = name.slice(0, -EXTENSION.length);
      try {
        const { room, keys } = readJournal(join(data, name), games, limits, performance.now());
        if (keys.length !== room.seats.length + 1 || keys.some((key) => this.places.has(key))) {
          throw new GameError(
            'invalid-file',
            "Its keys are another room's, or do not fit its seats.",
          );
        }
        this.add(id, room, keys);
      } catch (error) {
        this.report(id, error);
      }
    }
  }

  /** Opens a room, and gives its keys. */
  create(request: RoomRequest, onClose?: () => void): RoomLinks {
    const { games, limits } = this.options;
    const engine = games.find(({ id }) => id === request.game);
    const expected = `one of ${games.map(({ id }) => show(id)).join(', ')}`;
    if (!engine) throw mistake('invalid-options', 'game', expected, request.game);
    if (this.rooms.size >= limits.rooms) {
      throw new GameError('over-budget', `The server has its limit of ${limits.rooms} rooms.`);
    }
    const room = openRoom(engine, request, { now: performance.now(), limits }) as RoomState;
    const id = randomSeed().slice(0, 16);
    const seats = room.seats.map(() => randomSeed());
    const watch = randomSeed();
    this.add(id, room, [...seats, watch].map(hashOf), onClose);
    return { id, seats, watch };
  }

  /** How often players in real time should report, given how many there are. */
  reportMs(): number {
    let players = 0;
    for (const { room } of this.rooms.values())
      if (runsInRealTime(room)) players += room.seats.length;
    const spread = Math.round((1000 * players) / this.options.limits.reportsPerSecond);
    return clamp(spread, REPORT_MS, SLOWEST_REPORT_MS);
  }

  byId = (id: string) => this.rooms.get(id);

  byKey = (key: string) => this.places.get(hashOf(key));

  close(): void {
    for (const room of this.rooms.values()) room.close(RESTARTING, 'The server is stopping.');
    this.places.clear();
  }

  private add(id: string, state: RoomState, keys: readonly string[], onClose?: () => void): void {
    const { data, onEnd } = this.options;
    const journal = data === undefined ? undefined : new Journal(join(data, id + EXTENSION), keys);
    const room = new HostedRoom(state, journal, {
      onEnd: (ending) => {
        try {
          onEnd(id, ending);
        } catch (error) {
          this.report(id, error);
        }
      },
      onError: (error) => this.report(id, error),
      onClose: () => {
        this.rooms.delete(id);
        for (const key of keys) this.places.delete(key);
        onClose?.();
      },
    });
    this.rooms.set(id, room);
    keys.forEach((key, i) =>
      this.places.set(key, { room, seat: i < state.seats.length ? i : null }),
    );
  }

  private report(id: string, cause: unknown): void {
    const message = cause instanceof Error ? cause.message : show(cause);
    this.options.onError(new Error(`Room ${id}: ${message}`, { cause }));
  }
}
