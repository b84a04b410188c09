// Hash-consing: equal contents get the same record, so comparing two squares of any size is
// comparing two integers. Records are appended to one array and never move or die.
import { GameError } from '@recreo/core';
import { allocate, copyWords } from '../allocate';

/** Half a cache line. A record is known by the index of its first word. */
export const RECORD_WORDS = 8;

/** A slot holds a record's number, under the top bits of its hash: most misses read no record. */
const NUMBER_MASK = 0x3ffffff;
const TAG_MASK = ~NUMBER_MASK;

const FIRST_RECORDS = 64;

/**
 * Up to here the records grow fourfold, since a page costs nothing until it is written and copying
 * does. Past it they double, since browsers refuse an array of 2 GiB.
 */
const MANY_RECORDS = 8_000_000;

/** Records, and an index of them by open addressing. Record 0 is all zeros. */
abstract class Table {
  /** Replaced as it grows, so read it again after anything that may add a record. */
  words: Int32Array;
  /** How many records there are. */
  size = 1;
  protected slots: Int32Array = new Int32Array(FIRST_RECORDS * 2);

  constructor(protected readonly width = RECORD_WORDS) {
    this.words = allocate(Int32Array, FIRST_RECORDS * width);
  }

  protected abstract hashOf(record: number): number;

  /**
   * Takes in the record written after the last one, and indexes it at a free slot. It counts the record
   * last, so that the table is as it was if there is no memory to grow in.
   */
  protected add(slot: number, hash: number): number {
    const size = this.size + 1;
    if (size * this.width === this.words.length) this.growWords(size);
    if (size * 2 > this.slots.length) this.growSlots(size);
    else this.slots[slot] = (hash & TAG_MASK) | this.size;
    return this.size++ * this.width;
  }

  private growWords(size: number): void {
    if (size > NUMBER_MASK) {
      throw new GameError('too-large', `The pattern has more than ${NUMBER_MASK} distinct parts.`);
    }
    this.words = copyWords(this.words, (size < MANY_RECORDS ? 4 : 2) * this.words.length);
  }

  private growSlots(size: number): void {
    const slots = allocate(Int32Array, 2 * this.slots.length);
    const mask = slots.length - 1;
    for (let number = 1; number < size; number++) {
      const hash = this.hashOf(number * this.width);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & TAG_MASK) | number;
    }
    this.slots = slots;
  }
}

/** Records keyed by their first four words. The other four are the owner's to use. */
export class QuadTable extends Table {
  /** The record with this key, which is added if it is new. */
  intern(a: number, b: number, c: number, d: number): number {
    if ((a | b | c | d) === 0) return 0;
    const { words, slots } = this;
    const mask = slots.length - 1;
    const hash = hashFour(a, b, c, d);
    let slot = hash & mask;
    for (let entry = slots[slot]!; entry !== 0; entry = slots[(slot = (slot + 1) & mask)]!) {
      if (((entry ^ hash) & TAG_MASK) !== 0) continue;
      const at = (entry & NUMBER_MASK) * RECORD_WORDS;
      if (words[at] === a && words[at + 1] === b && words[at + 2] === c && words[at + 3] === d) {
        return at;
      }
    }
    const at = this.size * RECORD_WORDS;
    words[at] = a;
    words[at + 1] = b;
    words[at + 2] = c;
    words[at + 3] = d;
    return this.add(slot, hash);
  }

  protected hashOf(at: number): number {
    const { words } = this;
    return hashFour(words[at]!, words[at + 1]!, words[at + 2]!, words[at + 3]!);
  }
}

/** Records keyed by all their words. */
export class LeafTable extends Table {
  /** The record with these words, which is added if it is new. */
  intern(source: Int32Array): number {
    const { words, slots, width } = this;
    const fresh = this.size * width;
    let any = 0;
    for (let k = 0; k < width; k++) any |= words[fresh + k] = source[k]!;
    if (any === 0) return 0;

    const mask = slots.length - 1;
    const hash = this.hashOf(fresh);
    let slot = hash & mask;
    for (let entry = slots[slot]!; entry !== 0; entry = slots[(slot = (slot + 1) & mask)]!) {
      if (((entry ^ hash) & TAG_MASK) !== 0) continue;
      const at = (entry & NUMBER_MASK) * width;
      let k = 0;
      while (k < width && words[at + k] === words[fresh + k]) k++;
      if (k === width) return at;
    }
    return this.add(slot, hash);
  }

  protected hashOf(at: number): number {
    const { words, width } = this;
    let hash = 0;
    for (let k = 0; k < width; k++) hash = mix(hash ^ words[at + k]!);
    return mix(hash);
  }
}

function hashFour(a: number, b: number, c: number, d: number): number {
  const sum =
    Math.imul(a, 0x85ebca6b) +
    Math.imul(b, 0xc2b2ae35) +
    Math.imul(c, 0x27d4eb2f) +
    Math.imul(d, 0x165667b1);
  return mix(sum ^ (sum >>> 15));
}

function mix(word: number): number {
  const product = Math.imul(word, 0x9e3779b1);
  return product ^ (product >>> 15);
}
