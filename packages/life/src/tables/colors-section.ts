import type { Line } from '@recreo/core/authoring';

/** What Golly shows where a rule gives no colour, and so what its authors chose theirs against. */
const GROUND = [48, 48, 48];
const GRADIENT = [255, 0, 0, 255, 255, 0];

/**
 * The colour of each state, as `#rrggbb`. A line gives a state and its red, green and blue, or the
 * two ends of a gradient over the live states. As in Golly, any other line is passed over.
 */
export function readColors(lines: readonly Line[], states: number): string[] {
  const colors = [GROUND];
  function spread(ends: readonly number[]): void {
    for (let state = 1; state < states; state++) {
      const share = (state - 1) / Math.max(1, states - 2);
      colors[state] = ends.slice(0, 3).map((from, i) => from + (ends[i + 3]! - from) * share);
    }
  }

  // A gradient hides all before it, so only the last is spread.
  const rows = lines.map(({ text }) =>
    (/^[\d\s,]*/.exec(text)![0].match(/\d+/g) ?? []).map(Number),
  );
  const last = rows.map(({ length }) => length >= 6).lastIndexOf(true);
  spread(rows[last] ?? GRADIENT);
  rows.forEach(([state = states, ...color], i) => {
    const isShown = state < states && (i > last || state === 0);
    if (isShown && color.length >= 3 && color.length < 5) colors[state] = color.slice(0, 3);
  });
  return colors.map((color) => `#${color.map(toHex).join('')}`);
}

const toHex = (value: number) => Math.min(255, Math.round(value)).toString(16).padStart(2, '0');
