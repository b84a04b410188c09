import {
  builtInLevels,
  engine,
  parseLevels,
  view,
  type Action,
  type GameEvent,
  type Level,
  type LevelSet,
  type Rules,
  type View,
} from '@recreo/arkanoid';
import { autopilot } from '@recreo/arkanoid/solver';
import {
  createSession,
  dispatch,
  eventsSince,
  fromReplay,
  parseReplay,
  randomSeed,
  type Seed,
  type SessionOf,
} from '@recreo/core';
import { createLoop, createReplayBar, linkParameter, refresh } from '@recreo/ui/legacy';
import { createRecords } from './records';

export type Session = SessionOf<typeof engine>;

/** Levels to play in place of the built-in ones. */
export interface Loaded extends LevelSet {
  readonly name: string;
  /** The index of the level to start from. */
  readonly first: number;
  readonly fromEditor?: boolean;
}

export type Phase = 'ready' | 'running' | 'paused' | 'over' | 'replay';

/** What the screen shows: `fraction` of the way from the tick before to this one. */
export interface Moment {
  readonly before: View;
  readonly now: View;
  readonly fraction: number;
}

export const TICKS_PER_SECOND = engine.ticksPerSecond!;

/** The game on the page, who is playing it, and whether time is passing. */
export class Table {
  rules: Rules = linkParameter('rules') === 'arcade' ? 'arcade' : 'classic';
  loaded: Loaded | undefined;
  session = createSession(engine, {
    seed: linkParameter('seed') ?? randomSeed(),
    rules: this.rules,
  });
  demo = false;
  editing = false;
  /** Whether the game that has just ended set a record. */
  isRecord = false;

  /** The person's steering, which is read before each frame's ticks. */
  steering: () => Action | undefined = () => undefined;
  /** Called with what has happened, on every frame and whenever else the screen changes. */
  onChange: (events: readonly GameEvent[]) => void = () => undefined;

  readonly records = createRecords();
  readonly replay = createReplayBar<Session>({ onChange: (events) => this.onChange(events) });

  private before = this.session.state;
  private fraction = 1;
  private lastReported = 0;

  private readonly loop = createLoop({
    ticksPerSecond: TICKS_PER_SECOND,
    tick: (count) => this.tick(count),
    draw: (fraction) => this.report(fraction),
    onInterrupt: () => this.report(),
  });

  get phase(): Phase {
    if (this.replay.session) return 'replay';
    if (this.session.state.status !== 'playing') return 'over';
    if (this.loop.running) return 'running';
    return this.session.length === 0 ? 'ready' : 'paused';
  }

  /** Whether a game has begun and not ended. */
  get inPlay(): boolean {
    return this.phase === 'running' || this.phase === 'paused';
  }

  /** Whether the controls move the paddle now. */
  get steerable(): boolean {
    return this.phase === 'running' && !this.demo;
  }

  get view(): View {
    return view((this.replay.session ?? this.session).state);
  }

  get moment(): Moment {
    const now = this.view;
    const before = this.phase === 'running' ? view(this.before) : now;
    return { before, now, fraction: this.fraction };
  }

  get levels(): readonly Level[] {
    return this.loaded?.levels ?? builtInLevels(this.rules);
  }

  /** Begins a new game, and serves its ball. */
  start(demo = false): void {
    this.prepare(this.rules, this.loaded);
    this.demo = demo;
    this.session = dispatch(this.session, { type: 'fire' });
    this.loop.start();
  }

  togglePause(): void {
    if (this.phase === 'running') this.loop.stop();
    else if (this.phase === 'paused') this.loop.start();
    this.report(this.fraction);
  }

  fire(): void {
    if (this.steerable) this.session = dispatch(this.session, { type: 'fire' });
  }

  /** Sets a new game on the table. If the engine refuses the levels, nothing changes. */
  prepare(rules: Rules, loaded: Loaded | undefined): void {
    // A seed is kept until it is played, so that one from a link survives a change of rules.
    const seed: Seed = this.session.length === 0 ? this.session.options.seed : randomSeed();
    const levels = loaded && { levels: loaded.levels.slice(loaded.first) };
    this.session = createSession(engine, { seed, rules, ...levels });
    this.rules = rules;
    this.loaded = loaded;
    this.before = this.session.state;
    this.lastReported = 0;
    this.demo = this.editing = this.isRecord = false;
    this.halt();
  }

  openLevels(bytes: Uint8Array, name: string): void {
    this.prepare(this.rules, { ...parseLevels(bytes), name, first: 0 });
  }

  openReplay(bytes: Uint8Array): void {
    this.watch(fromReplay(engine, parseReplay(bytes)));
  }

  /** Shows a recorded game. The one on the table waits, paused. */
  watch(recorded: Session): void {
    this.editing = false;
    this.halt();
    this.replay.watch(recorded);
  }

  edit(): void {
    this.editing = true;
    this.halt();
  }

  private halt(): void {
    this.loop.stop();
    this.replay.close();
    refresh();
    this.report();
  }

  private tick(count: number): void {
    const steering = this.demo ? undefined : this.steering();
    if (steering) this.session = dispatch(this.session, steering);
    for (let i = 0; i < count; i++) {
      if (this.demo) this.session = dispatch(this.session, autopilot(this.view));
      this.before = this.session.state;
      this.session = dispatch(this.session, { type: 'tick' });
    }
    if (this.phase !== 'over') return;
    this.loop.stop();
    this.isRecord = !this.demo && this.records.enter(this.view);
    refresh();
  }

  private report(fraction = 1): void {
    const fresh = eventsSince(this.session, this.lastReported);
    this.lastReported = fresh.at(-1)?.id ?? this.lastReported;
    this.fraction = fraction;
    this.onChange(fresh.map(({ event }) => event));
  }
}
