// Events as sounds and as words.
import type { GameEvent, State } from '@recreo/tetris';
import { announce, common, createSounds, formatNumber, JINGLES } from '@recreo/ui/legacy';
import { t } from './words';

const playSound = createSounds({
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
  level: JINGLES.won,
  lost: JINGLES.lost,
});

const SOUNDS = {
  shifted: 'shift',
  rotated: 'turn',
  held: 'hold',
  locked: 'lock',
  levelUp: 'level',
  gameOver: 'lost',
} as const;

/** The last event of a type, if there is one. */
export function lastOf<Type extends GameEvent['type']>(events: readonly GameEvent[], type: Type) {
  return events.filter((event): event is GameEvent & { type: Type } => event.type === type).at(-1);
}

/** Each sound plays once, however many events of its kind a fast replay brings in a frame. */
export function playSounds(events: readonly GameEvent[]): void {
  for (const [type, name] of Object.entries(SOUNDS)) {
    if (events.some((event) => event.type === type)) playSound(name);
  }
  const cleared = lastOf(events, 'cleared');
  if (!cleared) return;
  const isFeat = cleared.rows.length === 4 || lastOf(events, 'locked')?.spin !== 'none';
  // A combo climbs, up to an octave.
  playSound(isFeat ? 'feat' : 'clear', 1 + Math.min(cleared.combo, 8) / 8);
}

/** What the last lock achieved, the headline first. It is empty for a lock that scored nothing. */
export function describeLock(events: readonly GameEvent[]): string[] {
  const since = events.slice(Math.max(0, events.map(({ type }) => type).lastIndexOf('locked')));
  const locked = lastOf(since, 'locked');
  if (!locked || locked.points === 0) return [];
  const cleared = lastOf(since, 'cleared');
  const level = lastOf(since, 'levelUp')?.level;
  return [
    `${t().spins[locked.spin]} ${t().clears[cleared?.rows.length ?? 0]!}`.trim(),
    `+${formatNumber(locked.points)}`,
    cleared?.backToBack && t().backToBack,
    cleared && cleared.combo > 0 && t().combo(cleared.combo),
    cleared?.perfect && t().perfectClear,
    level && `${common().level} ${level}`,
  ].filter((line) => typeof line === 'string');
}

/** Tells a screen reader of what scored, of each new piece, and of the end. */
export function announceEvents(events: readonly GameEvent[], { active, score }: State): void {
  if (!events.some(({ type }) => type === 'locked' || type === 'held')) return;
  const now = active ? [t().piece(active.piece)] : [t().gameOver, t().finalScore(score)];
  announce([...describeLock(events), ...now].join('. '));
}
