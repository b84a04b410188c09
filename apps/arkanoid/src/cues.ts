// What events sound like, and what a screen reader says of them.
import { FIELD, type GameEvent, type View } from '@recreo/arkanoid';
import { announce, createSounds, JINGLES } from '@recreo/ui/legacy';
import { t } from './words';

const play = createSounds({
  ...JINGLES,
  'ball-touch': { frequency: 262, wave: 'triangle', release: 0.09 },
  wall: { frequency: 147, volume: 0.35, release: 0.05 },
  serve: { frequency: 330, volume: 0.4, release: 0.12, slide: 6 },
  laser: { frequency: 880, wave: 'saw', volume: 0.18, release: 0.08, slide: -18 },
  crack: { frequency: 500, wave: 'noise', volume: 0.2, release: 0.06 },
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
});

/** A pentatonic scale, so that a run of bricks plays a tune. Higher rows sound higher. */
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];
const ROWS_A_NOTE = 2;

function pitchOf(row: number): number {
  const note = Math.floor((FIELD.rows - 1 - row) / ROWS_A_NOTE);
  return SCALE[note % SCALE.length]! * 2 ** Math.floor(note / SCALE.length);
}

export function sound(event: GameEvent): void {
  switch (event.type) {
    case 'paddleHit':
      play('ball-touch');
      break;
    case 'brickHit':
      play(event.by === 'ball' ? 'ball-touch' : 'crack', pitchOf(event.brick.row));
      break;
    case 'wallHit':
      play('wall');
      break;
    case 'served':
      play('serve');
      break;
    case 'laserFired':
      play('laser');
      break;
    case 'capsuleCaught':
      play('capsule');
      break;
    case 'lifeLost':
      if (event.lives > 0) play('miss');
      break;
    case 'levelStarted':
      play('level');
      break;
    case 'gameOver':
      play(event.status);
      break;
  }
}

export function speak(event: GameEvent, { levelName, score }: View): void {
  switch (event.type) {
    case 'capsuleCaught':
      announce(t().capsules[event.kind]);
      break;
    case 'lifeLost':
      announce(t().livesLeft(event.lives));
      break;
    case 'levelStarted':
      announce(`${t().levelNumber(event.level + 1)}. ${levelName}`);
      break;
    case 'gameOver':
      announce(`${t()[event.status]} ${t().points(score)}`);
      break;
  }
}
