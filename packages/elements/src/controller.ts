import { action, computed, signal, type ReadonlySignal } from '@preact/signals-core';
import {
  createSession,
  dispatch,
  eventsBetween,
  GameError,
  jumpTo,
  randomSeed,
  redo,
  undo,
  type AnyEngine,
  type Tagged,
} from '@recreo/core';
import { clockOf } from '@recreo/core/authoring';
import { createCounter, playOn, type AnySession } from './timing';
import type { Bot, Change, Controller, ControllerOptions, OptionsOf, Phase } from './types';

/** After a stall, a game skips the time beyond this rather than race through it. */
const MAX_FRAME_MS = 250;

/** Deals a game of any engine, and gives what plays it. A real-time game waits for `play`. */
export function createController<Game extends AnyEngine>(
  engine: Game,
  options: OptionsOf<Game>,
  settings?: ControllerOptions<Game>,
): Controller<Game>;
export function createController(
  engine: AnyEngine,
  options: unknown,
  {
    ticksPerSecond = engine.ticksPerSecond ?? engine.stopwatchRate ?? 60,
    clock: clockFor = (state) => clockOf(engine, state),
    movesPerSecond = 2,
    nextOptions = (last) => last,
    once = () => false,
  }: ControllerOptions<AnyEngine> = {},
): Controller {
  const session = signal(createSession(engine, options));
  const replay = signal<AnySession>();
  const replayIsTimed = signal(false);
  const paused = signal(true);
  const fraction = signal(1);
  const speeds = { game: signal(1), replay: signal(1) };
  const bot = signal<{ player: Bot<AnyEngine>; choose: ReturnType<Bot<AnyEngine>> }>();
  /** Whether a bot has had this game to itself. */
  const demo = signal(false);
  const delegated = signal<Members>();

  const shown = computed(() => replay.value ?? session.value);
  const shownState = computed(() => shown.value.state);
  const view = computed(() => engine.view(shownState.value));
  const clock = computed(() => clockFor(session.value.state));
  const over = computed(() => engine.status(session.value.state) !== 'playing');
  const begun = computed(() => session.value.length > 0);
  const assisted = computed(() => session.value.assisted === true);
  const watching = computed(() => replay.value !== undefined);
  const movesByItself = () => clock.value === 'real-time' || bot.value !== undefined;
  const timing = () => clock.value === 'stopwatch' && begun.value && !over.value;
  const speed = () => speeds[watching.value ? 'replay' : 'game'];
  const phase = computed((): Phase => {
    if (watching.value) return 'replay';
    if (over.value) return 'over';
    if (movesByItself() && !paused.value) return 'playing';
    if (!begun.value) return 'ready';
    return movesByItself() ? 'paused' : 'playing';
  });
  const moving = () =>
    watching.value ? !paused.value : phase.value === 'playing' && movesByItself();

  const subscribers = new Set<(change: Change<unknown>) => void>();
  const tickListeners = new Set<() => void>();
  const tickRunners = new Set<(count: number) => void>();
  const pace = createCounter();
  const stopwatch = createCounter();

  function notify(cause: Change<unknown>['cause'], events: readonly unknown[] = []): void {
    for (const subscriber of [...subscribers]) subscriber({ cause, events });
  }

  function change(next: AnySession, cause: Change<unknown>['cause']): void {
    const before = session.value;
    if (next === before) return;
    session.value = next;
    notify(cause, eventsBetween(before, next));
  }

  function apply(move: Tagged & { count?: number }): void {
    change(dispatch(session.value, move), move.type === 'tick' ? 'tick' : 'move');
  }

  function setPaused(now: boolean): void {
    if (paused.value === now) return;
    paused.value = now;
    notify('control');
  }

  function showReplay(moment: AnySession | undefined, isPaused: boolean): void {
    replay.value = moment;
    paused.value = isPaused;
    notify('jump');
  }

  function checkSession(given: Partial<AnySession> | undefined): void {
    // A copy that was made through JSON has the id, but no functions.
    if (given?.engine?.id === engine.id && 'step' in given.engine) return;
    throw new GameError(
      'invalid-argument',
      `Expected a session of ${engine.id}, as createSession or fromReplay gives.`,
    );
  }

  function load(next: AnySession): void {
    checkSession(next);
    session.value = next;
    replay.value = bot.value = undefined;
    demo.value = false;
    paused.value = true;
    notify('start');
  }

  function restart(options?: unknown): void {
    if (options === undefined && once() && begun.value) return;
    load(createSession(engine, options ?? nextOptions(session.value.options)));
  }

  function undoMove(): void {
    if (!(once() && over.value)) change(undo(session.value), 'jump');
  }

  function markAssisted(): void {
    if (!assisted.value) session.value = { ...session.value, assisted: true };
  }

  function setBot(player: Bot<AnyEngine> | undefined): void {
    if (player === bot.value?.player) return;
    bot.value = player && { player, choose: player({ seed: randomSeed() }) };
    if (player) {
      demo.value ||= !begun.value;
      markAssisted();
      if (!watching.value) paused.value = false;
    }
    notify('control');
  }

  function playBot(): void {
    try {
      const chosen = bot.value?.choose(view.value, engine.actions(session.value.state)) ?? [];
      if (chosen instanceof Promise) throw new GameError('unsupported', 'A bot cannot be async.');
      for (const move of [chosen].flat()) if (move.type !== 'tick') apply(move);
    } catch (error) {
      // It would fail again on every frame.
      setBot(undefined);
      setPaused(true);
      throw error;
    }
  }

  function advanceGame(milliseconds: number): void {
    const realTime = clock.value === 'real-time';
    const due = pace.count(milliseconds, realTime ? ticksPerSecond : movesPerSecond);
    if (tickRunners.size > 0) {
      if (due > 0) for (const run of tickRunners) run(due);
      return;
    }
    for (let i = 0; i < due && moving() && !watching.value; i++) {
      playBot();
      if (!realTime) continue;
      for (const listener of tickListeners) listener();
      apply({ type: 'tick' });
    }
  }

  function advanceReplay(before: AnySession, milliseconds: number): void {
    const due = pace.count(milliseconds, replayIsTimed.value ? ticksPerSecond : movesPerSecond);
    const next = (replay.value = playOn(before, due, replayIsTimed.value));
    if (next !== before) notify('replay', eventsBetween(before, next));
    if (next.move === next.length) setPaused(true);
  }

  function advance(milliseconds: number): void {
    const count = timing() ? stopwatch.count(milliseconds, ticksPerSecond) : 0;
    if (count > 0) apply({ type: 'tick', count });
    if (!moving()) return;
    const elapsed = Math.min(milliseconds, MAX_FRAME_MS) * speed().value;
    if (replay.value) advanceReplay(replay.value, elapsed);
    else advanceGame(elapsed);
    fraction.value = pace.fraction();
  }

  /** An action on the player's game, which is out of reach behind a replay. */
  const unlessWatching = <Args extends unknown[]>(run: (...args: Args) => void) =>
    action((...args: Args) => {
      if (!watching.value) run(...args);
    });

  const inProgress = computed(() => begun.value && !over.value && !demo.value);
  const running = computed(() => moving() || timing());
  const replaySeconds = computed(() => {
    const ticks = replay.value && replayIsTimed.value && engine.result(replay.value.state).ticks;
    return typeof ticks === 'number' ? ticks / ticksPerSecond : undefined;
  });

  return assemble(
    computed(() => (replay.value ? undefined : delegated.value)),
    {
      remote: computed(() => delegated.value?.remote as undefined),
      session,
      replay,
      shown,
      view,
      phase,
      clock,
      paused,
      running,
      fraction,
      speed: computed(() => speed().value),
      replaySeconds,
      bot: computed(() => bot.value?.player),
      assisted,
      inProgress,
    },
    {
      dispatch: unlessWatching(apply),
      undo: unlessWatching(undoMove),
      redo: unlessWatching(() => change(redo(session.value), 'move')),
      restart: action(restart),
      load: action(load),
      play: action(() => {
        const moment = replay.value;
        if (moment && moment.move === moment.length) showReplay(jumpTo(moment, 0), false);
        else setPaused(false);
      }),
      pause: action(() => setPaused(true)),
      setSpeed: action((times: number) => {
        speed().value = times;
        notify('control');
      }),
      setBot: action(setBot),
      takeControl: action(() => {
        if (phase.value === 'ready' && movesByItself()) setPaused(false);
        if (phase.value !== 'playing' && phase.value !== 'ready') return false;
        setBot(undefined);
        demo.value = false;
        return true;
      }),
      assist: action(() => {
        markAssisted();
        notify('control');
      }),
      watch: action((recording: AnySession, from: number = 0) => {
        checkSession(recording);
        const { state } = jumpTo(recording, recording.length);
        replayIsTimed.value = clockFor(state) !== 'none' && engine.result(state).ticks !== 0;
        showReplay(jumpTo(recording, from), false);
      }),
      seek: action((move: number) => {
        if (replay.value) showReplay(jumpTo(replay.value, move), true);
      }),
      closeReplay: action(() => {
        if (replay.value) showReplay(undefined, true);
      }),
      advance: action(advance),
      beforeTick: adderTo(tickListeners),
      routeTicks: adderTo(tickRunners),
      delegate(members?: object) {
        delegated.value = members as Members;
        return { notify, tickListeners };
      },
      subscribe: adderTo(subscribers),
    },
  );
}

/** Gives a function that adds to a set, and returns what takes the addition away. */
function adderTo<Item>(set: Set<Item>) {
  return (item: Item) => {
    set.add(item);
    return () => void set.delete(item);
  };
}

type Members = Readonly<Record<string, unknown>> | undefined;

/** `methods`, and a read-only property for the value of each signal. Each gives way to `standIns`. */
function assemble<Values, Methods extends Record<string, (...args: never[]) => unknown>>(
  standIns: ReadonlySignal<Members>,
  signals: { readonly [Name in keyof Values]: { readonly value: Values[Name] } },
  methods: Methods,
): Values & Methods {
  const all: Record<string, unknown> = {};
  for (const name in signals) {
    const get = () => standIns.value?.[name] ?? signals[name].value;
    Object.defineProperty(all, name, { get, enumerable: true });
  }
  for (const [name, own] of Object.entries(methods)) {
    all[name] = (...args: never[]) => ((standIns.peek()?.[name] ?? own) as typeof own)(...args);
  }
  return all as Values & Methods;
}
