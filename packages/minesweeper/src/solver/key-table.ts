const GOLDEN_RATIO = 0x9e3779b1;

/** Numbers the keys of a diagram's nodes, each a few integers. Node 0 has the key of zeros. */
export class KeyTable {
  /** How many nodes there are. */
  size = 1;

  private readonly keys: number[];
  private readonly scratch: number[];
  /** Nodes by hash, with linear probing. Those of earlier layers count as empty places. */
  private buckets = new Array<number>(32).fill(0);
  private layerStart = 1;

  constructor(readonly words: number) {
    this.keys = [];
    this.scratch = [];
    for (let word = 0; word < words; word++) {
      this.keys.push(0);
      this.scratch.push(0);
    }
  }

  /** From now on keys are matched only with each other. There will be at most `capacity`. */
  startLayer(capacity: number): void {
    this.layerStart = this.size;
    if (this.buckets.length > capacity) return;
    this.buckets = new Array<number>(1 << (33 - Math.clz32(capacity))).fill(0);
  }

  wordAt(node: number, word: number): number {
    return this.keys[node * this.words + word]!;
  }

  /** A node's key, in an array that the next call will use again. */
  copyKey(node: number): number[] {
    for (let word = 0; word < this.words; word++) this.scratch[word] = this.wordAt(node, word);
    return this.scratch;
  }

  /** The node of this layer that has `key`, which is new if there was none. */
  intern(key: readonly number[]): number {
    const { buckets, words } = this;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ key[word]!, GOLDEN_RATIO);
      hash ^= hash >>> 15;
    }
    const mask = buckets.length - 1;
    let bucket = hash & mask;
    for (; buckets[bucket]! >= this.layerStart; bucket = (bucket + 1) & mask) {
      if (this.hasKey(buckets[bucket]!, key)) return buckets[bucket]!;
    }
    for (let word = 0; word < words; word++) this.keys.push(key[word]!);
    buckets[bucket] = this.size;
    return this.size++;
  }

  private hasKey(node: number, key: readonly number[]): boolean {
    for (let word = 0; word < this.words; word++) {
      if (this.wordAt(node, word) !== key[word]) return false;
    }
    return true;
  }
}
