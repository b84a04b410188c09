// The 29 bonuses of LBreakoutHD 1.1.8, as power-ups.
import type { Color, Effects, PowerUp } from './types';

/** By their letters in a level set. No name is one of the presets', which thus play without them. */
const BONUS_NAMES = {
  0: 'points200',
  1: 'points500',
  2: 'points1000',
  3: 'points2000',
  4: 'points5000',
  5: 'points10000',
  g: 'goldShower',
  '+': 'lengthen',
  '-': 'shorten',
  l: 'extraLife',
  b: 'extraBall',
  s: 'sticky',
  p: 'weapon',
  w: 'floor',
  m: 'energyBall',
  '*': 'explosiveBall',
  W: 'weakBall',
  '<': 'slowBall',
  '>': 'fastBall',
  c: 'chaos',
  f: 'freeze',
  '~': 'ghost',
  d: 'darkness',
  '}': 'bonusMagnet',
  '{': 'malusMagnet',
  '&': 'addTime',
  '!': 'reset',
  j: 'joker',
  '?': 'random',
} as const;

/** The name of one of LBreakoutHD's bonuses. */
export type BonusName = (typeof BONUS_NAMES)[keyof typeof BONUS_NAMES];

export const bonusOfLetter = (letter: string): BonusName | undefined =>
  BONUS_NAMES[letter as keyof typeof BONUS_NAMES];

export const letterOfBonus = (name: string): string | undefined =>
  Object.keys(BONUS_NAMES).find((letter) => bonusOfLetter(letter) === name);

const SECOND = 60;

const points = (amount: number, letter: string): PowerUp => ({
  letter,
  color: 'yellow',
  effects: { points: amount },
});

const timed = (color: Color, seconds: number, effects: Effects, group?: string): PowerUp => ({
  color,
  ticks: seconds * SECOND,
  cumulative: true,
  ...(group && { group }),
  effects,
});

/** The lives and the paddle's sizes are those of its easy setting. No capsule falls by chance. */
export function lbreakoutVariant() {
  const choices = Object.values(BONUS_NAMES).filter((name) => !['joker', 'random'].includes(name));
  const powerUps: Record<BonusName, PowerUp> = {
    points200: points(200, '200'),
    points500: points(500, '500'),
    points1000: points(1000, '1k'),
    points2000: points(2000, '2k'),
    points5000: points(5000, '5k'),
    points10000: points(10_000, '10k'),
    goldShower: timed('gold', 20, { drops: 'points1000' }),
    lengthen: { color: 'blue', effects: { resize: 1 } },
    shorten: { color: 'blue', effects: { resize: -1 } },
    extraLife: { color: 'pink', effects: { lives: 1 } },
    extraBall: { color: 'cyan', effects: { balls: 1 } },
    sticky: timed('green', 20, { catch: true }),
    weapon: timed('red', 5, { laser: true }),
    floor: timed('green', 10, { floor: true }),
    energyBall: timed('cyan', 5, { through: true }, 'ball'),
    explosiveBall: timed('orange', 10, { explosive: true }, 'ball'),
    weakBall: timed('silver', 10, { weak: 0.4 }, 'ball'),
    // There the balls keep to the least or the greatest speed, which are about 3 to 5.
    slowBall: timed('orange', 20, { ballSpeed: 0.75 }, 'speed'),
    fastBall: timed('orange', 20, { ballSpeed: 1.25 }, 'speed'),
    chaos: timed('pink', 10, { chaos: true }),
    freeze: { color: 'cyan', ticks: SECOND, effects: { frozen: true } },
    ghost: timed('silver', 20, { ghost: true }),
    darkness: timed('yellow', 20, { darkness: true }),
    bonusMagnet: timed('silver', 20, { magnet: 'helpful' }, 'magnet'),
    malusMagnet: timed('red', 20, { magnet: 'harmful' }, 'magnet'),
    addTime: { color: 'blue', effects: { time: 7 * SECOND } },
    reset: { color: 'red', effects: { time: -3600 * SECOND } },
    joker: { effects: { collect: 2 } },
    random: { color: 'green', effects: { random: choices } },
  };
  return { lives: 6, capsules: {}, maxCapsules: 256, powerUps };
}
