// The one piece of linear algebra that JavaScript would make a large part of training.
import { FEATURES } from '../search/features';
import { VECTOR_BYTES } from '../search/lanes';
import { addScaled } from './gradient';

const ROW_BYTES = FEATURES * 4;

/** Room for two square matrices of 32-bit floats, with a row and a column for each feature. */
export const matrices = memory.data(2 * FEATURES * ROW_BYTES + VECTOR_BYTES, VECTOR_BYTES);
export const operand = memory.data(ROW_BYTES, VECTOR_BYTES);
export const product = memory.data(ROW_BYTES + VECTOR_BYTES, VECTOR_BYTES);

/** Multiplies the row `operand` by the first matrix, which is lower triangular, or by its transpose. */
export function multiply(transposed: bool): void {
  memory.fill(product, 0, ROW_BYTES);
  for (let i = 0; i < FEATURES; i++) {
    const row = matrices + (i32(transposed) * FEATURES + i) * ROW_BYTES;
    const factor = load<f32>(operand + i * 4);
    const end = transposed ? ROW_BYTES : i * 4 + 4;
    for (let at = transposed ? (i * 4) & -VECTOR_BYTES : 0; at < end; at += VECTOR_BYTES) {
      addScaled(product + at, v128.load(row + at), factor);
    }
  }
}
