// The JavaScript side of `assembly/attack`: what goes into its memory before a search.
import { GameError } from '@recreo/core';
import { compileWasm } from '@recreo/core/authoring';
import { wasm } from '../../generated/attack';
import { PIECES } from '../../pieces';
import { entryOrLast } from '../../rules';
import type { Piece, RuleSet } from '../../types';
import { BOARD_WORDS, writeFootprints } from '../geometry';

interface Address {
  readonly value: number;
}

/** The exports of `assembly/attack`, which says what each one does. */
interface Exports {
  readonly FOOTPRINTS: Address;
  readonly ATTACK_TABLE: Address;
  readonly WEIGHTS: Address;
  readonly ROOT: Address;
  readonly OUTLOOK: Address;
  readonly FEATURES: Address;
  readonly FEATURE_COUNT: Address;
  readonly start: (width: number, margin: number) => void;
  readonly addMove: (
    move: number,
    piece: number,
    rotation: number,
    x: number,
    y: number,
    spin: number,
    spare: number,
    bias: number,
  ) => void;
  readonly addEveryMove: () => void;
  readonly deepen: (layers: number) => number;
  readonly follow: (last: number, to: number) => number;
  readonly describeRoot: () => number;
  readonly nodeAt: (layer: number, index: number) => number;
  readonly sizeOf: (layer: number) => number;
}

/** A position as the search starts from it. */
export interface Root {
  readonly columns: Int32Array;
  /** The piece that can be played in the place of the next. */
  readonly spare: Piece | null;
  readonly backToBack: boolean;
  readonly combo: number;
  /** Rows of garbage that wait. */
  readonly incoming: number;
}

/** A node of the search, as far as training needs it. */
export interface SearchNode extends Root {
  readonly score: number;
  readonly isLost: boolean;
}

/** The hidden units of the network. Its weights are a row for each feature, and one for the output. */
export const HIDDEN = 32;

const MEMORY_BYTES = 40 * 65_536;
const NODE = { score: 52, spare: 58, backToBack: 59, combo: 60, incoming: 61, isLost: 63 };
const MAX_COMBO = 99;
/** More than any stack could take. */
const MAX_INCOMING = 40;

export const codeOf = (piece: string | null): number =>
  piece ? PIECES.indexOf(piece as Piece) : PIECES.length;

/** The search, with a memory of its own. It keeps nothing from one search to the next. */
export class Kernel {
  readonly exports: Exports;
  readonly weights: Int16Array;
  private readonly buffer: ArrayBuffer;
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  private rules: RuleSet | undefined;

  constructor() {
    const instance = compileWasm<Exports>(wasm)?.(MEMORY_BYTES);
    if (!instance) {
      const message = 'The attacking bot needs WebAssembly SIMD, which cannot run here.';
      throw new GameError('unsupported', message);
    }
    this.exports = instance.exports;
    this.buffer = instance.memory.buffer;
    this.bytes = new Uint8Array(this.buffer);
    this.words = new Int32Array(this.buffer);
    const { WEIGHTS, FEATURE_COUNT } = this.exports;
    this.weights = new Int16Array(this.buffer, WEIGHTS.value, (FEATURE_COUNT.value + 1) * HIDDEN);
  }

  setRules(rules: RuleSet): void {
    if (rules === this.rules) return;
    this.rules = rules;
    writeFootprints(this.buffer, this.exports.FOOTPRINTS.value, rules.kicks);
    const { plain, mini, full, backToBack, perfectClear, combo } = rules.attack;
    const switches = [Number(rules.bonuses !== null), Number(rules.spins !== 'none')];
    const combos = Array.from({ length: MAX_COMBO + 1 }, (_, i) => entryOrLast(combo, i));
    const byLines = [...plain.slice(0, 5), ...mini.slice(0, 5), ...full, 0];
    const table = [...byLines, backToBack, perfectClear, ...switches, ...combos];
    this.bytes.set(table, this.exports.ATTACK_TABLE.value);
  }

  setRoot({ columns, spare, backToBack, combo, incoming }: Root): void {
    const root = this.exports.ROOT.value;
    this.words.set(columns, root / 4);
    this.bytes[root + NODE.spare] = codeOf(spare);
    this.bytes[root + NODE.backToBack] = Number(backToBack);
    this.bytes[root + NODE.combo] = Math.min(combo, MAX_COMBO);
    this.bytes[root + NODE.incoming] = Math.min(incoming, MAX_INCOMING);
  }

  /** `queue` has a piece for each layer, and `bag` those that are left in the bag after it. */
  setQueue(queue: readonly string[], bag: readonly string[]): void {
    const outlook = this.exports.OUTLOOK.value;
    for (let i = 0; i <= queue.length; i++) {
      this.bytes[outlook + 4 * i] = codeOf(queue[i] ?? null);
      this.bytes[outlook + 4 * i + 1] = waitFor('T', queue, i, bag);
      this.bytes[outlook + 4 * i + 2] = waitFor('I', queue, i, bag);
    }
  }

  /** The features of the root. */
  features(): Uint16Array {
    const count = this.exports.describeRoot();
    return new Uint16Array(this.buffer, this.exports.FEATURES.value, count);
  }

  node(layer: number, index: number): SearchNode {
    const { bytes } = this;
    const at = this.exports.nodeAt(layer, index);
    return {
      columns: this.words.slice(at / 4, at / 4 + BOARD_WORDS),
      spare: PIECES[bytes[at + NODE.spare]!] ?? null,
      backToBack: bytes[at + NODE.backToBack] === 1,
      combo: bytes[at + NODE.combo]!,
      incoming: bytes[at + NODE.incoming]!,
      score: new Float32Array(this.buffer, at + NODE.score, 1)[0]!,
      isLost: bytes[at + NODE.isLost] === 1,
    };
  }
}

/** How many pieces come before `piece`, from `start` on: as the queue says, or else on average. */
function waitFor(
  piece: Piece,
  queue: readonly string[],
  start: number,
  bag: readonly string[],
): number {
  const index = queue.indexOf(piece, start);
  if (index >= 0) return index - start;
  const beyond = bag.includes(piece) ? bag.length >> 1 : bag.length + (PIECES.length >> 1);
  return queue.length - start + beyond;
}
