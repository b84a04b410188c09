// Events as sounds and as words.
import type { GameEvent } from '@recreo/tetris';
import type { Seat } from './seat';

export type Wording = Pick<Seat, 'labels' | 'formatNumber'>;

const SOUNDS = {
  shift: { frequency: 520, volume: 0.15, release: 0.025 },
  turn: { frequency: 660, wave: 'triangle', volume: 0.25, release: 0.05, slide: 10 },
  hold: { frequency: 440, volume: 0.4, sustain: 0.06, jump: -110, jumpTime: 0.05 },
  lock: { frequency: 150, wave: 'triangle', release: 0.09, slide: -3 },
  clear: {
    frequency: 523,
    wave: 'triangle',
    sustain: 0.08,
    release: 0.2,
    jump: 262,
    jumpTime: 0.07,
  },
  feat: {
    frequency: 523,
    wave: 'triangle',
    sustain: 0.22,
    release: 0.3,
    jump: 131,
    jumpTime: 0.05,
  },
  level: {
    frequency: 392,
    wave: 'triangle',
    sustain: 0.32,
    release: 0.4,
    jump: 131,
    jumpTime: 0.11,
  },
  garbage: { frequency: 110, wave: 'saw', volume: 0.4, release: 0.15, slide: 4 },
} as const;

const EVENT_SOUNDS = {
  shifted: 'shift',
  rotated: 'turn',
  held: 'hold',
  locked: 'lock',
  levelUp: 'level',
  garbageAdded: 'garbage',
} as const;

/** The last event of a type, if there is one. */
export function lastOf<Type extends GameEvent['type']>(events: readonly GameEvent[], type: Type) {
  return events.filter((event): event is GameEvent & { type: Type } => event.type === type).at(-1);
}

/** What the last lock achieved, the headline first. It is empty for a lock that scored nothing. */
export function describeLock(
  events: readonly GameEvent[],
  { labels, formatNumber }: Wording,
): string[] {
  const since = events.slice(Math.max(0, events.map(({ type }) => type).lastIndexOf('locked')));
  const locked = lastOf(since, 'locked');
  if (!locked || locked.points === 0) return [];
  const cleared = lastOf(since, 'cleared');
  const level = lastOf(since, 'levelUp')?.level;
  const lines = cleared?.rows.length ?? 0;
  const spin = locked.spin === 'none' ? '' : labels().spin(locked.piece, locked.spin === 'mini');
  return [
    `${spin} ${labels().clears[lines] ?? `${formatNumber(lines)} ${labels().lines}`}`.trim(),
    `+${formatNumber(locked.points)}`,
    cleared?.backToBack && labels().backToBack,
    cleared && cleared.combo > 0 && labels().combo(cleared.combo),
    cleared?.perfect && labels().perfectClear,
    level && `${labels().level} ${formatNumber(level)}`,
  ].filter((line) => typeof line === 'string');
}

/** Plays the sounds, and tells a screen reader of what scored, of each new piece, and of the end. */
export function giveFeedback(seat: Seat): void {
  const { controller, labels, view } = seat;
  const playSound = seat.sounds(SOUNDS);

  /** Each sound plays once, however many events of its kind a fast replay brings in a frame. */
  function sound(events: readonly GameEvent[]): void {
    for (const [type, name] of Object.entries(EVENT_SOUNDS)) {
      if (events.some((event) => event.type === type)) playSound(name);
    }
    const end = lastOf(events, 'gameOver');
    if (end) playSound(end.status === 'lost' ? 'lost' : 'won');
    const cleared = lastOf(events, 'cleared');
    if (!cleared) return;
    const isFeat = cleared.rows.length >= 4 || lastOf(events, 'locked')?.spin !== 'none';
    // A combo climbs, up to an octave.
    playSound(isFeat ? 'feat' : 'clear', 1 + Math.min(cleared.combo, 8) / 8);
  }

  seat.onChange(({ events }) => {
    sound(events);
    const isWorthSaying = events.some(({ type }) =>
      ['locked', 'spawned', 'held', 'gameOver'].includes(type),
    );
    if (!isWorthSaying || controller.bot || controller.replay) return;
    const { active } = view();
    const piece = active ? [labels().piece(active.piece)] : [];
    const now = controller.phase === 'over' ? seat.verdict() : piece;
    seat.announce([...describeLock(events, seat), ...now].join('. '));
  });
}
