import { GameError, type Tagged } from '@recreo/core';
import { createClock } from './clock';
import { ConnectionError, openLink } from './link';
import { applyPatch } from './patch';
import { Prediction } from './prediction';
import { MAX_MOVES, PROTOCOL_VERSION, REPORT_MS } from './protocol';
import type { ClientMessage, ServerMessage, Snapshot } from './protocol';
import { webSocket } from './transport';
import type { AnyAction, ConnectOptions, RemoteChange, RemoteGame } from './types';

/** With no word from the server for this long, the view stops. */
const MOST_SECONDS_AHEAD = 2;

/** After a stall, the ticks before the last so many pass at once. */
const MOST_SINGLE_TICKS = 15;

/** A report takes no more moves past this many characters, so that it is within what a server accepts. */
const REPORT_LENGTH = 5000;

/**
 * Takes a seat, or a watcher's place, and resolves with the first view. From then on it reconnects
 * by itself.
 *
 * @throws a `ConnectionError` if the first attempt fails.
 */
export function connect<View = unknown, Action extends Tagged = AnyAction, Event = unknown>(
  url: string,
  options: ConnectOptions<View, Action, Event> = {},
): Promise<RemoteGame<View, Action, Event>> {
  return new Promise((resolve, reject) => join(url, options, resolve, reject));
}

function join<View, Action extends Tagged, Event>(
  url: string,
  options: ConnectOptions<View, Action, Event>,
  onJoin: (game: RemoteGame<View, Action, Event>) => void,
  onFailure: (error: Error) => void,
): void {
  const { predict, beforeTick, transport = webSocket, ready: isAlwaysReady = true } = options;
  const prediction = new Prediction(predict);
  const clock = createClock();
  const subscribers = new Set<(change: RemoteChange<Event>) => void>();
  let snapshot: Snapshot<View>;
  let connection: RemoteGame['connection'] = 'reconnecting';
  let round: number | undefined;
  /** The number of the last move that this connection has sent. */
  let sent = 0;
  // What the player has asked for, and in which round, is said again on each connection.
  let { name } = options;
  let readyFor: number | undefined;
  let resignedIn: number | undefined;

  const link = openLink(url, transport, { onMessage, onDrop, onEnd });
  let interval = REPORT_MS;
  let timer = setTimeout(function keepTime() {
    timer = setTimeout(keepTime, interval);
    if (round === undefined) return;
    advance();
    if (isRealTime()) report();
  }, interval);

  const send = (message: ClientMessage) => link.send(JSON.stringify(message));
  const isPlaying = () => snapshot.room.phase === 'playing' && connection !== 'closed';
  const isRealTime = () => snapshot.room.clock === 'real-time';

  function notify(cause: RemoteChange<Event>['cause'], events: readonly Event[], error?: Error) {
    for (const subscriber of [...subscribers])
      subscriber({ cause, events, ...(error && { error }) });
  }

  function onMessage(text: string, isFirst: boolean): void {
    const { patch, reportMs, events = [], errors = [] } = JSON.parse(text) as ServerMessage<Event>;
    interval = reportMs ?? interval;
    if (!patch) return;
    const before = isFirst ? undefined : snapshot;
    const next = applyPatch(before, patch) as Snapshot<View>;
    if (next.version !== PROTOCOL_VERSION) {
      onEnd(new ConnectionError('invalid', 'The server speaks another protocol version.'));
      return;
    }
    snapshot = next;
    connection = 'open';
    const isRematch = round !== undefined && round !== snapshot.room.round;
    round = snapshot.room.round;
    follow(isFirst, isRematch);
    if (isFirst || snapshot.room.phase !== before?.room.phase) sendRequests(isFirst);
    if (!isRealTime()) report();

    const news = prediction.unforeseen(events);
    // In real time, a move is acknowledged before its events are settled.
    if (snapshot.room.ending || (!isRealTime() && game.pending === 0)) prediction.forgetForeseen();
    onJoin(game);
    notify(isRematch ? 'start' : 'update', news);
    for (const { code, message } of errors) notify('update', [], new GameError(code, message));
  }

  /** Sets the clock and the prediction by the snapshot that has just come. */
  function follow(isFirst: boolean, isRematch: boolean): void {
    const { room, now, ack } = snapshot;
    if (isFirst || isRematch || !isPlaying()) clock.reset();
    if (isPlaying() && room.clock !== 'none') clock.observe(snapshot);
    if (isRematch || room.ending) prediction.rewind(-1);
    else if (isFirst && isRealTime()) prediction.rewind(now);
    if (isFirst || isRematch) sent = ack;
    prediction.rebase(snapshot);
  }

  function sendRequests(isFirst: boolean): void {
    const { seat, phase, round } = snapshot.room;
    const isReady =
      phase === 'waiting' ? isAlwaysReady || readyFor === round : readyFor === round + 1;
    if (seat === null) return;
    if (isFirst && name !== undefined) send({ type: 'name', name });
    if (isReady) send({ type: 'ready' });
    if (resignedIn === round) send({ type: 'resign' });
  }

  /** A game without real time has one report on its way at most, and the rest wait for its answer. */
  function report(): void {
    const { seat, round } = snapshot.room;
    if (seat === null || connection !== 'open' || !isPlaying()) return;
    const { pending } = prediction;
    const first = Math.max(sent + 1, prediction.first);
    const start = first - prediction.first;
    if (!isRealTime() && (start > 0 || pending.length === 0)) return;
    let length = 0;
    const moves = pending
      .slice(start, start + MAX_MOVES)
      .filter((move, i) => (length += JSON.stringify(move).length) < REPORT_LENGTH || i === 0);
    const tick = pending[start + moves.length]?.[0] ?? prediction.tick;
    sent = first + moves.length - 1;
    send({ type: 'moves', round, first, tick, moves });
  }

  function advance(): number {
    if (!isPlaying() || snapshot.room.clock === 'none') return 1;
    const now = clock.read();
    const limit = snapshot.tick + MOST_SECONDS_AHEAD * snapshot.ticksPerSecond;
    const due = Math.floor(isRealTime() ? Math.min(now, limit) : now);
    while (prediction.tick < due && isPlaying()) {
      if (isRealTime()) beforeTick?.();
      const next = isRealTime() ? Math.max(prediction.tick + 1, due - MOST_SINGLE_TICKS) : due;
      notify('tick', prediction.passTo(next));
    }
    return Math.max(0, Math.min(1, now - prediction.tick));
  }

  function dispatch(action: Action): void {
    if (snapshot.room.seat === null || action.type === 'tick') {
      throw new GameError('invalid-action', 'A watcher cannot move, and only the server ticks.');
    }
    if (snapshot.room.ending || connection === 'closed') return;
    const events = prediction.move(JSON.parse(JSON.stringify(action)) as Action);
    if (!events) return;
    if (!isRealTime()) report();
    notify('move', events);
  }

  function onDrop(): void {
    if (connection === 'reconnecting') return;
    connection = 'reconnecting';
    notify('update', []);
  }

  function onEnd(error?: Error): void {
    if (connection === 'closed') return;
    connection = 'closed';
    clearTimeout(timer);
    link.close();
    if (error) onFailure(error);
    notify('update', [], error);
  }

  const game: RemoteGame<View, Action, Event> = {
    get seat() {
      return snapshot.room.seat;
    },
    get view() {
      return prediction.view;
    },
    get status() {
      const status = snapshot.room.ending?.replay.status;
      return status === 'playing' ? 'ended' : (status ?? 'playing');
    },
    get room() {
      return snapshot.room;
    },
    get connection() {
      return connection;
    },
    get pending() {
      return prediction.pending.length;
    },
    dispatch,
    advance,
    ready() {
      readyFor = snapshot.room.round + Number(snapshot.room.phase === 'over');
      sendRequests(false);
    },
    resign() {
      report();
      resignedIn = round;
      sendRequests(false);
    },
    rename(given) {
      name = given;
      sendRequests(true);
    },
    subscribe(listener) {
      subscribers.add(listener);
      return () => void subscribers.delete(listener);
    },
    close() {
      report();
      onEnd();
    },
  };
}
