import { compileWasm, type WasmInstance } from '@recreo/core/authoring';
import { wasm } from '../generated/kernel';
import { BLOCK_WORDS, type Kernel } from './kernel';

/** What assembly/kernel exports. */
interface Exports {
  blockAddress(): number;
  stepBlock(this: void, birth: number, survival: number, generations: number): void;
  gridAddress(): number;
  stepGrid(
    birth: number,
    survival: number,
    width: number,
    height: number,
    wrap: boolean,
    generations: number,
  ): number;
}

/** Room for the program's own data. */
const RESERVED_BYTES = 4096;

/** The kernel in WebAssembly SIMD, or `undefined` where that cannot run. */
export function createSimdKernel(): Kernel | undefined {
  const start = compileWasm<Exports>(wasm);
  if (!start) return undefined;
  const blocks = start(RESERVED_BYTES);
  let grids: WasmInstance<Exports> = blocks;

  return {
    block: new Int32Array(blocks.memory.buffer, blocks.exports.blockAddress(), BLOCK_WORDS),
    stepBlock: blocks.exports.stepBlock,
    stepGrid(words, { width, height, wrap }, { birth, survival }, generations) {
      // Memory cannot shrink, and growing it would detach `block`: a larger grid gets a new one.
      const bytes = RESERVED_BYTES + 2 * words.byteLength;
      if (grids.memory.buffer.byteLength < bytes) grids = start(bytes);
      const { exports, memory } = grids;

      const copies = new Int32Array(memory.buffer, exports.gridAddress(), 2 * words.length);
      copies.fill(0, words.length).set(words);
      const address = exports.stepGrid(birth, survival, width, height, wrap, generations);
      return new Int32Array(memory.buffer, address, words.length).slice();
    },
  };
}
