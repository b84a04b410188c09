// What the player can do, and what follows from it. The other files put controls in front of this.
import { dispatch, eventsBetween, fromReplay, parseReplay, randomSeed } from '@recreo/core';
import {
  createKeyRepeat,
  engine,
  repeatKeys,
  status,
  type Action,
  type GameEvent,
  type KeyInput,
  type Move,
  type RepeatingKey,
} from '@recreo/tetris';
import {
  createBestScores,
  createLoop,
  createReplayBar,
  forgetLink,
  refresh,
} from '@recreo/ui/legacy';
import { createAutopilot, type Autopilot } from './autopilot';
import { dealOf, firstSession, newSession, type Deal, type Session } from './deals';
import { announceEvents, playSounds } from './feedback';
import { createField } from './field';
import { preferences } from './preferences';

export type Phase = 'ready' | 'playing' | 'paused' | 'over' | 'replay';

export type Table = ReturnType<typeof createTable>;

export function createTable() {
  let session = firstSession();
  let keys = createKeyRepeat();
  let autopilot: Autopilot | undefined;
  /** Whether the bot has played any of this game, which then sets no record. */
  let assisted = false;
  let newBest = false;

  const scores = createBestScores({ game: 'tetris' });
  const loop = createLoop({ ticksPerSecond: engine.ticksPerSecond!, tick });
  const replay = createReplayBar<Session>({ onChange: present });
  /** The session on the screen: the one being watched, or else the player's. */
  const shown = () => replay.session ?? session;
  const field = createField(() => shown().state);

  function phase(): Phase {
    if (replay.session) return 'replay';
    if (status(session.state) === 'lost') return 'over';
    if (loop.running) return 'playing';
    return session.length === 0 ? 'ready' : 'paused';
  }

  function present(events: readonly GameEvent[]): void {
    field.show(events);
    playSounds(events);
  }

  function play(actions: readonly Action[]): void {
    const before = session;
    for (const action of actions) session = dispatch(session, action);
    const events = eventsBetween(before, session);
    present(events);
    if (events.length === 0) return;
    if (phase() === 'over') finish();
    if (!autopilot) announceEvents(events, session.state);
    refresh();
  }

  function finish(): void {
    const { rules, score } = session.state;
    loop.stop();
    autopilot = undefined;
    newBest = !assisted && score > 0 && scores.record(rules, score);
  }

  function tick(count: number): void {
    for (let i = 0; i < count && loop.running; i++) {
      const moves = autopilot ? autopilot(session.state) : repeat({ type: 'tick' });
      play([...moves, { type: 'tick' }]);
    }
  }

  function repeat(input: KeyInput): readonly Move[] {
    const next = repeatKeys(keys, input);
    keys = next.keys;
    return next.moves;
  }

  /** A move starts a game that is waiting, and takes one back from the bot. */
  function takeControl(): boolean {
    if (phase() === 'ready') resume();
    if (phase() === 'playing') autopilot = undefined;
    return phase() === 'playing';
  }

  function resume(): void {
    if (phase() !== 'ready' && phase() !== 'paused') return;
    const { delay, interval } = preferences();
    // A pause before a held soft drop gets going feels like a stutter.
    keys = createKeyRepeat({ delay, interval, softDropDelay: interval });
    loop.start();
    field.element.focus({ preventScroll: true });
    field.element.scrollIntoView({ block: 'nearest' });
  }

  /** Lays out another game, which waits to be started. */
  function deal(change: Partial<Deal> = { seed: randomSeed() }): void {
    loop.stop();
    replay.close();
    forgetLink();
    session = newSession({ ...dealOf(session), ...change });
    [autopilot, assisted, newBest] = [undefined, false, false];
    present([]);
  }

  function watch(recorded: Session): void {
    loop.stop();
    replay.watch(recorded);
  }

  return {
    field,
    replay,
    scores,
    shown,
    phase,
    deal,
    resume,
    watch,
    session: () => session,
    isAssisted: () => assisted,
    isNewBest: () => newBest,
    isBotPlaying: () => autopilot !== undefined,
    pause: () => loop.stop(),
    togglePause: () => (loop.running ? loop.stop() : resume()),
    open: (bytes: Uint8Array) => watch(fromReplay(engine, parseReplay(bytes))),
    move(type: Move['type']): void {
      if (takeControl()) play([{ type }]);
    },
    press(key: RepeatingKey): void {
      if (takeControl()) play(repeat({ type: 'press', key }));
    },
    release(key: RepeatingKey): void {
      repeat({ type: 'release', key });
    },
    playAgain(this: void): void {
      deal();
      resume();
    },
    toggleBot(this: void): void {
      replay.close();
      if (phase() === 'over') deal();
      autopilot = autopilot ? undefined : createAutopilot();
      assisted = true;
      resume();
    },
  };
}
