import { wasm } from '../generated/hashlife';
import { PAGE_BYTES, withKernel } from '../kernel/kernel';
import { writeBlockKernel } from '../kernel/simd';
import { planesFor } from '../planes';
import type { Rule } from '../rule';
import { Pool, type Node } from '../tree/pool';
import type { HashLife } from './recursion';

/** What assembly/hashlife exports. */
interface Exports {
  start(planes: number): void;
  recordsAddress(): number;
  draftAddress(): number;
  recordCount(this: void): number;
  join(this: void, nw: Node, ne: Node, sw: Node, se: Node): Node;
  internLeaf(): Node;
  advance(node: Node, level: number, exponent: number, allowance: number): Node;
  wasInterrupted(): number;
  allowanceLeft(): number;
}

const programFor = /* @__PURE__ */ withKernel<Exports>(wasm, writeBlockKernel);

/** HashLife with its pool in a WebAssembly memory of its own, or `undefined` where that cannot run. */
export function startSimdHashLife(rule: Rule): HashLife | undefined {
  const instance = programFor(rule)?.({ host: { reserve } });
  if (!instance) return undefined;
  const { exports, memory } = instance;

  const words = new Int32Array(0);
  let draft = words;
  const branches = { words, intern: exports.join };
  const leaves = {
    words,
    intern(source: Int32Array) {
      draft.set(source);
      return 0 - exports.internLeaf();
    },
  };

  function reserve(pages: number): void {
    memory.grow(Math.max(0, pages - memory.buffer.byteLength / PAGE_BYTES));
    branches.words = leaves.words = new Int32Array(memory.buffer, exports.recordsAddress());
    draft = new Int32Array(memory.buffer, exports.draftAddress());
  }

  const planes = planesFor(rule.states);
  exports.start(planes);
  return {
    pool: new Pool(planes, { branches, leaves, size: exports.recordCount }),
    advance(node, level, exponent, allowance) {
      const result = exports.advance(node, level, exponent, allowance);
      const spent = allowance - exports.allowanceLeft();
      return { result: exports.wasInterrupted() ? undefined : result, spent };
    },
  };
}
