import { copyWords, growTo, ifRoom, PAGE_BYTES } from '../allocate';
import { planesFor } from '../bits';
import { wasm } from '../generated/hashlife';
import { withKernel, writeBlockKernel, type Program } from '../kernel/simd';
import type { BinaryRule } from '../rules/table';
import { Pool, type Node } from '../tree/pool';
import type { HashLife } from './plain-hashlife';

/** What assembly/hashlife exports. */
interface Exports {
  start(planes: number, records: number): void;
  recordsAddress(): number;
  draftAddress(): number;
  recordCount(): number;
  join(nw: Node, ne: Node, sw: Node, se: Node): Node;
  internLeaf(): Node;
  advance(node: Node, level: number, exponent: number, allowance: number): Node;
  wasInterrupted(): number;
  allowanceLeft(): number;
}

/**
 * A browser has room for only about a hundred WebAssembly memories, and a caller may keep the
 * states of thousands of runs. So only the latest few small pools are in one, and the rest wait in
 * arrays.
 */
const MAX_LOADED = 4;
const SMALL_POOL_BYTES = 8_388_608;

const loaded = /* @__PURE__ */ new Set<PoolMemory>();

/** The bytes of a pool, which are in a WebAssembly memory whenever they are added to. */
class PoolMemory {
  readonly branches = {
    words: new Int32Array(0) as Int32Array,
    intern: (nw: Node, ne: Node, sw: Node, se: Node) => this.load().join(nw, ne, sw, se),
  };
  readonly leaves = {
    words: this.branches.words,
    intern: (words: Int32Array) => {
      const exports = this.load();
      this.draft.set(words);
      return 0 - exports.internLeaf();
    },
  };
  /** Whether it has failed to grow. Its squares are whole, but the next new one would fail too. */
  isExhausted = false;
  private draft = this.branches.words;
  private exports: Exports | undefined;
  /** The count of records while it is unloaded. At first there is only the empty leaf. */
  private records: number;

  constructor(
    private readonly program: Program<Exports>,
    private readonly planes: number,
  ) {
    this.records = planes;
    this.load();
  }

  size(): number {
    return this.exports?.recordCount() ?? this.records;
  }

  load(): Exports {
    if (this.exports) return this.exports;
    const [oldest] = loaded;
    if (loaded.size >= MAX_LOADED) oldest!.unload();

    const bytes = new Uint8Array(this.branches.words.buffer);
    const reserve = (pages: number) => {
      try {
        growTo(memory, pages * PAGE_BYTES);
      } catch (error) {
        this.isExhausted = true;
        throw error;
      }
      this.view(memory.buffer, exports.recordsAddress(), exports.draftAddress());
      // The list must not keep a large pool alive after its states have gone.
      if (memory.buffer.byteLength > SMALL_POOL_BYTES) loaded.delete(this);
    };
    const { exports, memory } = this.program({ reserve });
    exports.start(this.planes, this.records);
    loaded.add(this);
    new Uint8Array(memory.buffer).set(bytes);
    return (this.exports = exports);
  }

  /** A large pool stays where it is. */
  unload(): void {
    if (!loaded.delete(this)) return;
    const { words } = this.branches;
    this.records = this.size();
    const { buffer } = copyWords(new Int32Array(words.buffer));
    this.view(buffer, words.byteOffset, this.draft.byteOffset);
    this.exports = undefined;
  }

  private view(buffer: ArrayBufferLike, records: number, draft: number): void {
    this.branches.words = this.leaves.words = new Int32Array(buffer, records);
    this.draft = new Int32Array(buffer, draft);
  }
}

const programFor = /* @__PURE__ */ withKernel<Exports>(wasm, writeBlockKernel);

/** HashLife in WebAssembly SIMD, or `undefined` where that cannot run. */
export function startSimdHashLife(rule: BinaryRule): HashLife | undefined {
  const program = programFor(rule);
  if (!program) return undefined;
  const planes = planesFor(rule.states);
  const memory = ifRoom(() => new PoolMemory(program, planes));
  if (!memory) return undefined;
  return {
    pool: new Pool(planes, memory),
    unload: () => memory.unload(),
    canAdd: () => !memory.isExhausted && ifRoom(() => memory.load()) !== undefined,
    advance(node, level, exponent, allowance) {
      const exports = memory.load();
      const result = exports.advance(node, level, exponent, allowance);
      const spent = allowance - exports.allowanceLeft();
      return { result: exports.wasInterrupted() ? undefined : result, spent };
    },
  };
}
