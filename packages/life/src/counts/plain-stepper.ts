import { allocate } from '../allocate';
import type { Rect } from '../windowed/rect';
import {
  createPlainStepper,
  type Frame,
  type Stepper,
  type StepperTraits,
} from '../windowed/stepper';
import { orientationsOf, type Counting } from './counting';
import { outlineOf } from './terms';

/** Runs `phases` in turn in plain TypeScript, for where WebAssembly SIMD is missing. */
export function createPlainCounter(phases: readonly Counting[], traits: StepperTraits): Stepper {
  const first = phases[0]!;
  const { range, states, least } = first;
  const side = 2 * range + 1;
  const values = Uint8Array.from(
    { length: states },
    (_, s) => first.values?.[s] ?? Number(s === 1),
  );
  const outlines = orientationsOf(first).map((weights) => {
    const changes: { weight: number; x: number; back: number }[] = [];
    outlineOf(weights, side).forEach((weight, i) => {
      if (weight)
        changes.push({ weight, x: (i % side) - range, back: side - Math.floor(i / side) });
    });
    return changes;
  });

  function write(
    { cells, from, to, stride, parity, isOdd }: Frame,
    { left, top, right, bottom }: Rect,
  ) {
    const { birth, survival } = phases.at(isOdd ? -1 : 0)!;
    const width = right - left;
    const counts = outlines.map(() => allocate(Int32Array, width).fill(-least));
    for (let y = top - 2 * range; y < bottom; y++) {
      outlines.forEach((changes, kind) => {
        const sums = counts[kind]!;
        for (const { weight, x, back } of changes) {
          if (y - back < top - 2 * range) continue;
          const start = from + (y + range - back) * stride + left + x;
          for (let i = 0; i < width; i++) sums[i]! += weight * values[cells[start + i]!]!;
        }
      });
      for (let x = left; y >= top && x < right; x++) {
        const state = cells[from + y * stride + x]!;
        const count = counts[(x + y + parity) % counts.length]![x - left]!;
        const lives = state <= 1 && (state === 0 ? birth : survival)[count] === 1;
        cells[to + y * stride + x] = lives ? 1 : state && (state + 1) % states;
      }
    }
  }
  return createPlainStepper(traits, write);
}
