import type { WasmInstance } from '@recreo/core/authoring';
import { copyWords, growTo, ifRoom, isOversized } from '../allocate';
import { planesFor } from '../bits';
import { wasm } from '../generated/tiles';
import { withKernel, writeTileKernel, type Program } from '../kernel/simd';
import { perRule } from '../rules/per-rule';
import type { BinaryRule } from '../rules/table';
import type { Surface } from '../surface';
import { countOf, TILE_SIDE, type Tiles } from './tiles';

/** What assembly/tiles exports. */
export interface TileExports {
  layOut(planes: number, room: number): number;
  cellsAddress(): number;
  placesAddress(): number;
  start(count: number, width: number, height: number, wrap: boolean, samples: boolean): void;
  run(generations: number, maxWork: number): number;
  tileCount(): number;
  workDone(): number;
  needsRoom(): number;
  hasSettled(): number;
  takeNovelty(): number;
  clearSeen(): void;
}

/** What a run came to. */
export interface RunResult {
  readonly generations: number;
  /** About the number of tiles stepped. */
  readonly work: number;
  /** On the plane, about what share of them held cells that none had held before. */
  readonly novelty: number;
  /** Whether every later generation equals the one two before it. */
  readonly isSettled: boolean;
}

/** The most generations or work that a run can count. */
export const UNLIMITED = 0x3fffffff;

/** The memory in which a rule's tiles are run, for one universe at a time. */
export class Workspace<Exports extends TileExports = TileExports> {
  protected instance: WasmInstance<Exports>;

  constructor(
    private readonly program: Program<Exports>,
    private readonly planes: number,
    /** Whether runs on the plane find their `novelty`, which takes a little time. */
    private readonly samples: boolean,
  ) {
    this.instance = program();
  }

  get count(): number {
    return this.instance.exports.tileCount();
  }

  /** The tiles as they are now. The next call of `load` or `run` spoils them. */
  read(count = this.count): Tiles {
    const { planes } = this;
    const { exports, memory } = this.instance;
    const places = new Int32Array(memory.buffer, exports.placesAddress(), 2 * count);
    const words = new Int32Array(memory.buffer, exports.cellsAddress(), count * planes * TILE_SIDE);
    return { planes, places, words };
  }

  copy(): Tiles {
    const { planes, places, words } = this.read();
    return { planes, places: copyWords(places), words: copyWords(words) };
  }

  /** Takes all the tiles of a grid, or any of the plane, where it adds more as needed. */
  load(tiles: Tiles, surface: Surface | undefined): void {
    this.start(tiles, surface);
    if (this.samples && !surface) this.instance.exports.clearSeen();
  }

  /** Runs one generation or more, and stops at either limit or when all has settled. */
  run(maxGenerations: number, maxWork: number): RunResult {
    const exports = this.makeRoom();
    const generations = exports.run(maxGenerations, maxWork);
    const isSettled = exports.hasSettled() !== 0;
    return { generations, work: exports.workDone(), novelty: exports.takeNovelty(), isSettled };
  }

  /** Loads the tiles afresh if one could not be made. */
  protected makeRoom(): Exports {
    if (this.instance.exports.needsRoom()) this.start(this.copy(), undefined);
    return this.instance.exports;
  }

  protected shrink(): void {
    this.instance = ifRoom(this.program) ?? this.instance;
  }

  private start(tiles: Tiles, surface: Surface | undefined): void {
    const count = countOf(tiles);
    const { width = 0, height = 0, wrap = false } = surface ?? {};
    for (let room = surface ? count + 1 : 2 * count + 256; ; room *= 2) {
      this.reserve(room);
      const { places, words } = this.read(count);
      places.set(tiles.places);
      words.set(tiles.words);
      this.instance.exports.start(count, width, height, wrap, this.samples && !surface);
      if (surface || this.count < 0.75 * room) return;
    }
  }

  private reserve(room: number): void {
    const bytes = this.instance.exports.layOut(this.planes, room);
    if (isOversized(this.instance.memory, bytes)) {
      this.shrink();
      this.instance.exports.layOut(this.planes, room);
    }
    growTo(this.instance.memory, bytes);
  }
}

const programFor = /* @__PURE__ */ withKernel<TileExports>(wasm, writeTileKernel);

/** The one that a rule's snapshots share, or `undefined` where WebAssembly SIMD cannot run. */
export const workspaceFor = /* @__PURE__ */ perRule((rule: BinaryRule) => {
  const program = programFor(rule);
  return program && ifRoom(() => new Workspace(program, planesFor(rule.states), true));
});
