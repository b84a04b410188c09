// The leap under way. It may work out only so many new results, so that its caller can stop it,
// report on it or make room.

/** It is of 2^`exponent` generations. */
export let exponent = 0;
export let isInterrupted = false;
let allowance = 0;

export function beginLeap(leapExponent: i32, newResults: i32): void {
  exponent = leapExponent;
  allowance = newResults;
  isInterrupted = false;
}

/** A square runs its full 2^(level − 2) generations, unless the leap is shorter than that. */
export function isFull(level: i32): bool {
  return level - 2 <= exponent;
}

/** Whether another result may be worked out. If not, the leap is interrupted. */
export function mayGoOn(): bool {
  if (allowance <= 0) isInterrupted = true;
  return !isInterrupted;
}

export function spend(results: i32): void {
  allowance -= results;
}

export function allowanceLeft(): i32 {
  return allowance;
}

export function wasInterrupted(): bool {
  return isInterrupted;
}
