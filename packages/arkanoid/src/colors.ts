import type { ErrorCode } from '@recreo/core';
import { mistake } from '@recreo/core/authoring';
import type { Color, ColorName } from './types';

/** The named colours: the eight plain ones from the least valuable to the most, then the metals. */
export const COLORS: readonly ColorName[] = /* @__PURE__ */ Object.freeze([
  'white',
  'orange',
  'cyan',
  'green',
  'red',
  'blue',
  'pink',
  'yellow',
  'silver',
  'gold',
]);

const LEAST_POINTS = 50;
const POINTS_A_RANK = 10;

/** Points for breaking a brick of `color` in `level`, which counts from 0. */
export function points(color: Color, level: number): number {
  if (color === 'silver') return LEAST_POINTS * (level + 1);
  const rank = color === 'gold' ? 0 : Math.max(0, COLORS.indexOf(color as ColorName));
  return LEAST_POINTS + POINTS_A_RANK * rank;
}

export function checkColor(
  name: string,
  color: unknown,
  code: ErrorCode = 'invalid-options',
): Color {
  const isHex = typeof color === 'string' && /^#[\da-f]{6}$/i.test(color);
  if (isHex || COLORS.includes(color as ColorName)) return color as Color;
  throw mistake(code, name, `#rrggbb or ${COLORS.join(', ')}`, color);
}
