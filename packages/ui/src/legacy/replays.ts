import {
  decodeText,
  eventsBetween,
  formatReplay,
  jumpTo,
  playTo,
  toReplay,
  type Session,
  type Tagged,
} from '@recreo/core';
import { h, refresh, watch } from './dom';
import { saveFile } from './files';
import { formatNumber, formatTime } from './language';
import { createLoop } from './loop';
import { button, type ButtonOptions } from './widgets';
import { common } from './words';

/** Saves the game so far as a file that `recreo verify` checks. */
export function saveReplay<O, S, A extends Tagged, E, V>(session: Session<O, S, A, E, V>): void {
  saveFile(`${session.engine.id}-replay.json`, formatReplay(toReplay(session)));
}

/** The menu items that save the game on the screen, and watch the player's own. */
export function replayItems<Game extends AnySession>(
  shown: () => Game,
  played: () => Game,
  watch: (session: Game) => void,
): ButtonOptions[] {
  return [
    { label: () => common().saveReplay, icon: 'save', onClick: () => saveReplay(shown()) },
    {
      label: () => common().watchReplay,
      icon: 'eye',
      onClick: () => watch(played()),
      disabled: () => played().length === 0,
    },
  ];
}

/** Whether a file means to be a replay, rather than another of a game's formats. */
export function isReplayFile(bytes: Uint8Array): boolean {
  try {
    return decodeText(bytes).includes('"recreo-replay"');
  } catch {
    return false;
  }
}

export interface ReplayBarOptions<Game> {
  /** The pace of a game with no clock. One with a clock is watched in its own time. */
  readonly movesPerSecond?: number;
  /** The session to draw has changed. `events` are those on the way to it, and none after a jump. */
  readonly onChange: (events: readonly EventOf<Game>[]) => void;
  readonly onClose?: () => void;
}

type EventOf<Game> = Game extends { events: readonly { event: infer Event }[] } ? Event : never;

/** Play, pause, speed and a slider over a recorded game. It is hidden until `watch`. */
export interface ReplayBar<Game> {
  readonly element: HTMLElement;
  /** The moment being watched: draw this, while there is one, in place of the player's game. */
  readonly session: Game | undefined;
  /** Plays all of a session's moves, from the start or from move `from`. */
  watch(this: void, session: Game, from?: number): void;
  close(): void;
}

type AnySession = Session<unknown, unknown, Tagged, unknown, unknown>;

const SPEEDS = [1, 2, 4, 8];
const MAX_LEAPS = 8;

export function createReplayBar<Game extends AnySession>(
  options: ReplayBarOptions<Game>,
): ReplayBar<Game> {
  const { movesPerSecond = 2, onChange, onClose } = options;
  let session: AnySession | undefined;
  let speed = 1;

  const loop = createLoop({
    ticksPerSecond: () => speed * (session?.engine.ticksPerSecond ?? movesPerSecond),
    tick(count) {
      if (!session) return;
      const next = advance(session, count);
      if (next.move === next.length) loop.stop();
      show(next, eventsBetween(session, next));
    },
  });

  function show(next: AnySession | undefined, events: readonly unknown[] = []): void {
    session = next;
    onChange(events as EventOf<Game>[]);
    refresh();
  }

  function playOrPause(): void {
    if (loop.running) {
      loop.stop();
      return;
    }
    if (session && session.move === session.length) show(jumpTo(session, 0));
    loop.start();
  }

  function close(): void {
    if (!session) return;
    loop.stop();
    show(undefined);
    onClose?.();
  }

  const scrub = () => {
    loop.stop();
    if (session) show(jumpTo(session, slider.valueAsNumber));
  };
  const where = () => (session ? describeMoment(session) : '');
  const slider: HTMLInputElement = h('input', {
    type: 'range',
    max: () => session?.length ?? 0,
    'aria-label': () => common().position,
    'aria-valuetext': where,
    on: { input: scrub },
  });
  watch(
    slider,
    () => session,
    (now) => (slider.valueAsNumber = now?.move ?? 0),
  );

  const element = h(
    'div',
    {
      class: 'replay-bar',
      role: 'group',
      'aria-label': () => common().replay,
      hidden: () => !session,
    },
    button({
      label: () => common()[loop.running ? 'pause' : 'resume'],
      icon: () => (loop.running ? 'pause' : 'play'),
      look: 'icon',
      onClick: playOrPause,
    }),
    slider,
    h('span', { class: 'replay-moment' }, where),
    button({
      label: () => `×${speed}`,
      look: 'quiet',
      onClick: () => (speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]!),
    }),
    button({ label: () => common().closeReplay, icon: 'close', look: 'icon', onClick: close }),
  );

  return {
    element,
    close,
    get session() {
      return session as Game | undefined;
    },
    watch(recorded, from = 0) {
      loop.start();
      show(jumpTo(recorded, from));
      element.scrollIntoView({ block: 'nearest' });
    },
  };
}

/** The session `beats` later: that many ticks in a game with a clock, else that many moves. */
function advance(session: AnySession, beats: number): AnySession {
  const { engine, length } = session;
  const timeOf = ({ state, move }: AnySession) =>
    (engine.ticksPerSecond && engine.result(state).ticks) ?? move;
  const until = timeOf(session) + beats;
  // Moves between two ticks take no time, but a frame must end however many a replay holds.
  for (let i = 0; i < MAX_LEAPS && session.move < length && timeOf(session) < until; i++) {
    session = playTo(session, Math.min(length, session.move + until - timeOf(session)));
  }
  return session;
}

function describeMoment({ engine, state, move, length }: AnySession): string {
  const { ticks } = engine.result(state);
  if (engine.ticksPerSecond && ticks !== undefined)
    return formatTime(ticks / engine.ticksPerSecond);
  return `${formatNumber(move)} / ${formatNumber(length)}`;
}
