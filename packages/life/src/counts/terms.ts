// Moving a neighbourhood down a row changes its count only along its outline. The outline is made
// of straight runs, and the sum of a run is the difference of two running sums in its direction. So
// a square takes two terms and a diamond four, whatever their range. With those sums added up down
// each column in turn, the same terms give the count itself.

/** The steps along which running sums are kept. The first stands for the cells' own values. */
const DIRECTIONS = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
] as const;

/** A shorter run does not repay a row of running sums. */
const SHORTEST_RUN = 3;

/** A running sum, by the rows back from the neighbourhood's last and the columns from its first. */
export interface Tap {
  readonly direction: number;
  readonly back: number;
  readonly column: number;
}

/** A count is a sum of terms. Each is the difference of two taps, times a positive weight. */
export interface Term {
  readonly weight: number;
  readonly plus: Tap;
  readonly minus: Tap;
}

/** It reads as 0. */
const NOTHING: Tap = { direction: -1, back: 0, column: 0 };

/** How each cell's weight changes as the square moves down, from the row that it leaves. */
export function outlineOf(weights: Int32Array, side: number): Int32Array {
  const outline = new Int32Array(weights.length + side);
  outline.set(weights, side);
  weights.forEach((weight, i) => (outline[i]! -= weight));
  return outline;
}

/** The terms of a neighbourhood's count. Each run is the longest that starts there. */
export function termsOf(weights: Int32Array, side: number): Term[] {
  const outline = outlineOf(weights, side);
  const terms: Term[] = [];
  const add = (weight: number, plus: Tap, minus: Tap) =>
    terms.push(
      weight > 0 ? { weight, plus, minus } : { weight: -weight, plus: minus, minus: plus },
    );
  // Lone cells wait here for one of the opposite weight, to share a term with.
  const waiting = new Map<number, Tap[]>();

  outline.forEach((weight, start) => {
    if (weight === 0) return;
    const left = start % side;
    const top = (start - left) / side;
    const lengths = DIRECTIONS.map(({ x, y }, direction) => {
      const holds = (n: number) =>
        left + n * x >= 0 && left + n * x < side && outline[start + n * (x + y * side)] === weight;
      let length = 1;
      while (direction > 0 && holds(length)) length++;
      return length < SHORTEST_RUN ? 1 : length;
    });
    const length = Math.max(...lengths);
    const direction = lengths.indexOf(length);
    const { x, y } = DIRECTIONS[direction]!;
    const tap = (n: number) => ({ direction, back: side - top - n * y, column: left + n * x });
    for (let n = 0; n < length; n++) outline[start + n * (x + y * side)] = 0;

    const minus = length > 1 ? tap(-1) : waiting.get(-weight)?.pop();
    if (minus) add(weight, tap(length - 1), minus);
    else if (waiting.has(weight)) waiting.get(weight)!.push(tap(0));
    else waiting.set(weight, [tap(0)]);
  });
  for (const [weight, taps] of waiting) for (const tap of taps) add(weight, tap, NOTHING);
  return terms;
}
