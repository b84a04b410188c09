import type { Kernel } from './kernel';
import { createScalarKernel } from './scalar';
import { createSimdKernel } from './simd';

let fastest: Kernel | undefined;

/** The fastest kernel that runs here. It is compiled at the first call, not on import. */
export function loadKernel(): Kernel {
  return (fastest ??= createSimdKernel() ?? createScalarKernel());
}
