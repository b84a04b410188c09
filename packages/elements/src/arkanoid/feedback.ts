// What events sound like, and what a screen reader says of them.
import { isHarmful, type GameEvent } from '@recreo/arkanoid';
import type { ArkanoidHost } from './config';
import { powerUpName } from './labels';
import { fieldOf } from './looks';

const SOUNDS = {
  'ball-touch': { frequency: 262, wave: 'triangle', release: 0.09 },
  wall: { frequency: 147, volume: 0.35, release: 0.05 },
  serve: { frequency: 330, volume: 0.4, release: 0.12, slide: 6 },
  laser: { frequency: 880, wave: 'saw', volume: 0.18, release: 0.08, slide: -18 },
  crack: { frequency: 500, wave: 'noise', volume: 0.2, release: 0.06 },
  blast: { frequency: 90, wave: 'noise', volume: 0.4, release: 0.2 },
  grow: { frequency: 196, volume: 0.4, release: 0.15, slide: 12 },
  capsule: { frequency: 523, volume: 0.5, sustain: 0.1, jump: 131, jumpTime: 0.05 },
  miss: { frequency: 220, wave: 'triangle', release: 0.35, slide: -3 },
  level: {
    frequency: 440,
    wave: 'triangle',
    sustain: 0.2,
    release: 0.2,
    jump: 110,
    jumpTime: 0.08,
  },
} as const;

const EVENT_SOUNDS: Partial<Record<GameEvent['type'], keyof typeof SOUNDS>> = {
  paddleHit: 'ball-touch',
  wallHit: 'wall',
  served: 'serve',
  laserFired: 'laser',
  levelStarted: 'level',
};

/** A pentatonic scale, so that a run of bricks plays a tune. Higher rows sound higher. */
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];
const NOTES = 12;

function pitchOf(row: number, rows: number): number {
  const note = Math.floor((NOTES * (rows - 1 - row)) / rows);
  return SCALE[note % SCALE.length]! * 2 ** Math.floor(note / SCALE.length);
}

const isGain = (event: GameEvent): event is Extract<GameEvent, { kind: string }> =>
  event.type === 'capsuleCaught' || event.type === 'powerUpGained';

/** `level` gives the number that the level in play goes by. */
export function giveFeedback(host: ArkanoidHost, level: () => number): void {
  const { controller, labels, announce } = host;
  const play = host.sounds(SOUNDS);

  function sound(event: GameEvent): void {
    const name = EVENT_SOUNDS[event.type];
    if (name) play(name);
    if (event.type === 'gameOver') play(event.status);
    if (event.type === 'lifeLost' && event.lives > 0) play('miss');
    if (event.type === 'brickHit' && event.by !== 'explosion') {
      const pitch = pitchOf(event.brick.row, fieldOf(controller.view).rows);
      play(event.by === 'ball' ? 'ball-touch' : 'crack', pitch);
    }
  }

  function speak(event: GameEvent): void {
    const { levelName, score } = controller.view;
    if (isGain(event)) announce(powerUpName(event.kind, labels(), host.formatNumber));
    if (event.type === 'lifeLost') announce(labels().livesLeft(event.lives));
    if (event.type === 'levelStarted') announce(`${labels().levelNumber(level())}. ${levelName}`);
    if (event.type === 'gameOver') {
      announce(`${labels()[event.status]} ${labels().points(host.formatNumber(score))}`);
    }
  }

  host.onChange(({ cause, events }) => {
    events.forEach(sound);
    // These come many at a time, and sound once.
    if (events.some((event) => 'by' in event && event.by === 'explosion')) play('blast');
    const gain = events.find(isGain);
    if (gain) play('capsule', isHarmful(controller.view, gain.kind) ? 0.5 : 1);
    if (events.some(({ type }) => type === 'brickGrew')) play('grow');
    if (!(host.config().autoplay && controller.bot)) events.forEach(speak);
    if (cause === 'control' && controller.phase === 'paused') announce(labels().paused);
  });
}
