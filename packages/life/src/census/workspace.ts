import { wasm } from '../generated/census';
import { withKernel, writeTileKernel, type Program } from '../kernel/simd';
import type { Tiles } from '../tiles/tiles';
import { UNLIMITED, Workspace, type TileExports } from '../tiles/workspace';
import { findHeading } from './heading';
import type { Runner, Trace } from './types';

/** What assembly/census exports. */
interface Exports extends TileExports {
  population(): number;
  flyOn(generations: number): number;
  putGlidersBack(): number;
  hasGlidersAway(): number;
  forgetGliders(): void;
  trace(span: number): number;
  tracesAddress(): number;
}

const TRACE_WORDS = 6;

export const programFor = /* @__PURE__ */ withKernel<Exports>(wasm, writeTileKernel);

/** Runs one pattern of the plane after another in WebAssembly, under a rule without B0. */
export class CensusWorkspace extends Workspace<Exports> implements Runner {
  constructor(program: Program<Exports>, table: Uint8Array) {
    super(() => program({ findHeading: (square: number) => findHeading(square, table) }), 1, false);
  }

  begin(tiles: Tiles): this {
    this.instance.exports.forgetGliders();
    this.load(tiles, undefined);
    return this;
  }

  advance(generations: number): void {
    while (!this.makeRoom().flyOn(generations));
    for (let left = generations; left > 0;) {
      const exports = this.makeRoom();
      left -= exports.run(left, UNLIMITED);
      if (left > 0 && exports.hasSettled()) left &= 1;
    }
  }

  population(): number {
    return this.instance.exports.population();
  }

  tiles(): Tiles {
    this.putGlidersBack();
    return this.read();
  }

  trace(span: number): Trace[][] | undefined {
    this.putGlidersBack();
    const exports = this.makeRoom();
    const count = exports.trace(span);
    if (count < 0) return undefined;
    const { buffer } = this.instance.memory;
    const words = new Int32Array(buffer, exports.tracesAddress(), count * TRACE_WORDS);
    const clusters: Trace[][] = [];
    for (let at = 0; at < words.length; at += TRACE_WORDS) {
      const trace = {
        x: words[at]!,
        y: words[at + 1]!,
        ever: words[at + 2]!,
        before: words[at + 3]!,
        after: words[at + 4]!,
      };
      if (words[at + 5]) clusters.push([trace]);
      else clusters.at(-1)!.push(trace);
    }
    return clusters;
  }

  /** The gliders that are away would be lost with the old memory. */
  protected override shrink(): void {
    if (!this.instance.exports.hasGlidersAway()) super.shrink();
  }

  private putGlidersBack(): void {
    while (!this.makeRoom().putGlidersBack());
  }
}
