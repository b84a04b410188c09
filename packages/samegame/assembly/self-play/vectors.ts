// Rows of 32-bit floats in memory. A length is a multiple of 4.
import { sum } from '../search/estimate';
import { VECTOR_BYTES } from '../search/lanes';

export function floatAt(row: usize, index: i32): f32 {
  return load<f32>(row + index * 4);
}

export function addScaled(to: usize, from: usize, factor: f32, length: i32): void {
  const factors = f32x4.splat(factor);
  for (let at = 0; at < length * 4; at += VECTOR_BYTES) {
    v128.store(to + at, f32x4.add(v128.load(to + at), f32x4.mul(v128.load(from + at), factors)));
  }
}

export function dot(a: usize, b: usize, length: i32): f32 {
  let total = f32x4.splat(0);
  for (let at = 0; at < length * 4; at += VECTOR_BYTES) {
    total = f32x4.add(total, f32x4.mul(v128.load(a + at), v128.load(b + at)));
  }
  return sum(total);
}
