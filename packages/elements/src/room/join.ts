// An element in a room. All of this, the client too, is loaded only when an element is given one.
import { action, computed, signal } from '@preact/signals-core';
import type { Tagged } from '@recreo/core';
import { connect, ConnectionError, type RemoteChange, type RemoteGame } from '@recreo/net';
import type { AnyDefinition, Host } from '../authoring/definition';
import { onCleanup, scope, watch } from '../authoring/scope';
import type { Controller, Phase } from '../types';
import { showNotice } from './notice';

type Game = RemoteGame<unknown, Tagged>;

const CAUSES = { move: 'move', tick: 'tick', update: 'move', start: 'start' } as const;

const nothing = () => undefined;

/** A room's game has no past to go back to, no pause, and no help. */
const FIXED = {
  undo: nothing,
  redo: nothing,
  pause: nothing,
  setBot: nothing,
  setSpeed: nothing,
  assist: nothing,
  paused: false,
  assisted: false,
  speed: 1,
} satisfies Partial<Controller>;

const CONNECTING = {
  ...FIXED,
  phase: 'waiting',
  running: false,
  dispatch: nothing,
  play: nothing,
  restart: nothing,
  takeControl: () => false,
} satisfies Partial<Controller>;

/** Shows the game of a room in place of the element's own, until it has `left`. */
export function join(host: Host, definition: AnyDefinition, url: string, left: AbortSignal): void {
  const { controller } = host;
  const hasLeft = () => left.aborted;
  if (hasLeft()) return;
  const fault = signal<ConnectionError['code']>();
  const joined = signal<Game>();

  function fail(error: unknown): void {
    if (hasLeft()) return;
    fault.value = error instanceof ConnectionError ? error.code : 'unreachable';
    host.emit('error', error);
  }

  async function enter(tickListeners: Iterable<() => void>): Promise<void> {
    const predict = await definition.loadPredictor?.();
    const beforeTick = () => [...tickListeners].forEach((listener) => listener());
    if (hasLeft()) return;
    const game = await connect(url, { predict, beforeTick, ready: false });
    const isOwnGame = game.room.game === definition.engine.id;
    if (hasLeft() || !isOwnGame) game.close();
    else joined.value = game;
    if (!isOwnGame) throw new ConnectionError('invalid', `The room's game is ${game.room.game}.`);
  }

  const leave = scope(() => {
    controller.setBot(undefined);
    controller.closeReplay();
    controller.pause();
    const { tickListeners } = controller.delegate!(CONNECTING);
    onCleanup(() => controller.delegate!().notify('jump'));
    showNotice(host, () => fault.value);
    watch(
      () => joined.value,
      (game) => game && follow(host, game, fail),
    );
    enter(tickListeners).catch(fail);
  });
  left.addEventListener('abort', leave);
}

/** Has the controller answer for `game`. */
function follow(host: Host, game: Game, fail: (error: unknown) => void): void {
  const { controller } = host;
  const view = signal(game.view);
  const room = signal(game.room);
  const connection = signal(game.connection);
  const fraction = signal(1);
  const phase = computed(() =>
    connection.value === 'closed' && !room.value.ending ? 'waiting' : phaseOf(room.value),
  );

  /** `game`, with properties that an effect can follow. */
  const remote = Object.create(game, {
    view: { get: () => view.value },
    room: { get: () => room.value },
    connection: { get: () => connection.value },
  }) as Game;

  function ready(): void {
    game.ready();
    // The button that was pressed is about to go.
    host.focus();
  }

  const { notify } = controller.delegate!({
    ...FIXED,
    remote,
    get view() {
      return view.value;
    },
    get phase() {
      return phase.value;
    },
    get clock() {
      return room.value.clock;
    },
    get running() {
      return phase.value === 'playing' && room.value.clock !== 'none';
    },
    get inProgress() {
      return phase.value === 'playing' && game.seat !== null;
    },
    get fraction() {
      return fraction.value;
    },
    dispatch(move: Tagged) {
      if (phase.value === 'playing' && game.seat !== null) game.dispatch(move);
    },
    play: ready,
    restart: ready,
    advance: action(() => void (fraction.value = game.advance())),
    takeControl() {
      if (phase.value === 'ready') ready();
      return phase.value === 'playing' && game.seat !== null;
    },
  } satisfies Partial<Controller>);

  function onChange({ cause, events, error }: RemoteChange<unknown>): void {
    const before = room.value;
    view.value = game.view;
    room.value = game.room;
    connection.value = game.connection;
    if (error instanceof ConnectionError) fail(error);
    else if (error) host.emit('error', error);

    if (cause === 'start') controller.closeReplay();
    // An update that only confirms what is shown must not cut its animation short.
    const isNews = cause !== 'update' || events.length > 0;
    if (isNews && !controller.replay) notify(CAUSES[cause], events);
    if (before === game.room) return;
    notify('control');
    host.emit('room', game.room);
    const { ending } = game.room;
    if (ending && !before.ending)
      host.emit('end', { status: game.status, result: ending.replay.result });
  }

  onCleanup(game.close);
  onCleanup(game.subscribe(action(onChange)));
  watch(
    () => host.config().name,
    (name) => name !== undefined && game.rename(name),
  );
  notify('jump');
  host.emit('room', game.room);
}

/** A seat is asked whether it is ready once all are there. */
function phaseOf({ phase, seat, players }: Game['room']): Phase {
  if (phase === 'playing' || phase === 'over') return phase;
  const isAsked = phase === 'waiting' && seat !== null && !players[seat]!.ready;
  return isAsked && players.every(({ present }) => present) ? 'ready' : 'waiting';
}
