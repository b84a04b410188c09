// What events sound like, and what a screen reader says of them.
import type { GameEvent } from '@recreo/arkanoid';
import type { ArkanoidHost } from './config';
import { fieldOf } from './looks';
import type { SoundName } from './sounds';

const EVENT_SOUNDS: Partial<Record<GameEvent['type'], SoundName>> = {
  paddleHit: 'ball-touch',
  wallHit: 'wall',
  served: 'serve',
  laserFired: 'laser',
  capsuleCaught: 'capsule',
  levelStarted: 'level',
};

/** A pentatonic scale, so that a run of bricks plays a tune. Higher rows sound higher. */
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];
const NOTES = 12;

function pitchOf(row: number, rows: number): number {
  const note = Math.floor((NOTES * (rows - 1 - row)) / rows);
  return SCALE[note % SCALE.length]! * 2 ** Math.floor(note / SCALE.length);
}

/** `level` gives the number that the level in play goes by. */
export function giveFeedback(host: ArkanoidHost, level: () => number): void {
  const { controller, labels, announce } = host;
  const play = host.sounds(() => import('./sounds'));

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
    if (event.type === 'capsuleCaught') announce(labels().capsules[event.kind]);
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
    if (events.some(({ type }) => type === 'brickGrew')) play('grow');
    if (!(host.config().autoplay && controller.bot)) events.forEach(speak);
    if (cause === 'control' && controller.phase === 'paused') announce(labels().paused);
  });
}
