/** The nearest number to `value` from `min` to `max`. */
export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));
