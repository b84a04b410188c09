// The rule set, which is the classic one until `setScoring` is called.

let firstOffset = 2;
let secondOffset = 2;
export let bonus = 1000;
let hasDeduction = false;

export function setScoring(a: i32, b: i32, clearBonus: i32, deduction: bool): void {
  firstOffset = a;
  secondOffset = b;
  bonus = clearBonus;
  hasDeduction = deduction;
}

/** The points for removing `size` tiles together, the bonus apart. */
export function pointsFor(size: i32): i32 {
  return select((size - firstOffset) * (size - secondOffset), 0, size >= 2);
}

/** What a game loses by ending with `count` tiles of a colour. */
export function deductionFor(count: i32): i32 {
  const excess = max(count - 2, 0);
  return hasDeduction ? excess * excess : 0;
}
