import {
  FIELD,
  type Brick,
  type BrickKind,
  type Color,
  type Field,
  type PowerUp,
  type View,
} from '@recreo/arkanoid';
import type { ColorName, Frame } from '../authoring';

/** A brick without its place. */
export type BrickLook = Omit<Brick, 'row' | 'column'>;

export const fieldOf = ({ field }: View<string>): Field => field ?? FIELD;

/** The screen has a strip below the field, which keeps the paddle off its frame. */
export const screenHeight = ({ height }: Field): number => height + 16;

/** The backdrop's hue in degrees, which turns from one level to the next. */
export const hueOf = (level: number): number => 285 + 47 * level;

export function fillOf({ color }: Frame, name: Color): string {
  return name.startsWith('#') ? name : color(name === 'white' ? 'on-screen' : (name as ColorName));
}

/** A power-up with no colour of its own is purple. */
export const fillOfPowerUp = (frame: Frame, { color }: PowerUp): string =>
  color ? fillOf(frame, color) : frame.color('purple');

const WIDER = 'M-6 0H6M-3.5-2.5-6 0l2.5 2.5m7-5L6 0 3.5 2.5';

/** The signs of our seven capsules, by their effects. Each is a path to stroke, from −6 to 6. */
export const EFFECT_SIGNS: Readonly<Partial<Record<string, string>>> = {
  slowDown: 'M-3-3.5h6l-6 7h6z',
  paddleWidth: WIDER,
  resize: WIDER,
  catch: 'M-3.5-3.5V0a3.5 3.5 0 0 0 7 0v-3.5',
  split: 'M-4.5 2h.5v.5h-.5zM-.25-2.5h.5v.5h-.5zM4 2h.5v.5H4z',
  laser: 'M2-4-2.5 0h5L-2 4',
  exit: 'M-5.5 0h7M-1-2.5 1.5 0-1 2.5M5-3.5v7',
  lives: 'M0-3.5v7M-3.5 0h7',
};

/** A burst, a turning arrow and a sprout. */
export const KIND_SIGNS: Readonly<Record<BrickKind, string>> = {
  explosive: 'M0-4.5v9M-6 0H6M-3.5-3.2l7 6.4m0-6.4-7 6.4',
  regenerating: 'M3.3 1.5A3.6 3.6 0 1 1 3-2M3.6-4.5v3h-3',
  growing: 'M0 4V1Q0-3.5-5-3.5-5 1 0 1 5 1 5-3.5 0-3.5 0 1',
};
