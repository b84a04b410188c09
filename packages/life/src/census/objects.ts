// The objects in a cluster that repeats. A cell and the live neighbours that it came from are of one
// island. Islands that lie side by side are of one object only if they need each other: if one of
// them, alone, would give life to a cell that stays dead among them all.
import { boxAround, cellsOf, type Segment } from '../identify/bitmap';
import { boxOf, findShift, isStill, type Cells, type Position } from '../identify/cells';
import { apgcodeOf, isTooLarge } from '../identify/naming';
import { findSymmetries, TABLE_SIZE, type BinaryRule } from '../rules/table';
import { findFinestGroups, Partition, type Crowd } from './partition';

/** What an object is counted as if it is too large for an apgcode, or needs the edge of its grid. */
const UNNAMED = 'unnamed';

/** A search meets some thousands of shapes often, and the rest about once. */
const MAX_REMEMBERED = 50_000;

/** The live cells around a place, and the bit that each has in its neighbourhood. */
interface Site extends Position {
  square: number;
  readonly around: { readonly cell: Position; readonly bit: number }[];
}

/** One period of some cells, with the sites of each generation. The last lead back to the first. */
interface Period {
  readonly sites: readonly (readonly Site[])[];
  readonly shift: Position;
}

/** Names the objects of one rule, and remembers its answers. */
export class Namer {
  private readonly symmetries: readonly boolean[];
  private readonly tables: readonly Uint8Array[];
  private readonly remembered = new Map<number | string, readonly string[]>();

  constructor(rule: BinaryRule) {
    this.symmetries = findSymmetries(rule);
    this.tables = tablesOf(rule);
  }

  /** The apgcodes of the objects in cells that were the same `span` generations ago. */
  name(segments: readonly Segment[], span: number): readonly string[] {
    // Most shapes are small, and are known by a number without listing their cells.
    const key = smallKeyOf(segments);
    let codes = this.remembered.get(key);
    if (codes) return codes;
    codes = this.nameCells(cellsOf(segments), span);
    if (key !== 0 && !codes.includes(UNNAMED)) this.remember(key, codes);
    return codes;
  }

  private nameCells(cells: Cells, span: number): readonly string[] {
    if (isTooLarge(cells, 1)) return [UNNAMED];
    const key = keyOf(cells);
    let codes = this.remembered.get(key);
    if (codes) return codes;
    const period = this.findPeriod(cells, span);
    // Whether it repeats on the plane may depend on the span, so this is not remembered.
    if (!period) return [UNNAMED];
    const objects = this.separate(cells, period);
    codes =
      objects.length > 1
        ? objects.flatMap((object) => this.nameCells(object, span))
        : [this.apgcodeOf(period)];
    this.remember(key, codes);
    return codes;
  }

  private remember(key: number | string, codes: readonly string[]): void {
    if (this.remembered.size >= MAX_REMEMBERED) this.remembered.clear();
    this.remembered.set(key, codes);
  }

  private tableAt(generation: number): Uint8Array {
    return this.tables[generation % this.tables.length]!;
  }

  private findPeriod(first: Cells, limit: number): Period | undefined {
    const sites: Site[][] = [];
    for (let cells = first; cells.length > 0 && sites.length < limit;) {
      if (isTooLarge(cells, sites.length + 1)) break;
      const table = this.tableAt(sites.length);
      sites.push(sitesOf(cells));
      cells = sites.at(-1)!.filter(({ square }) => table[square]);
      const shift = sites.length % this.tables.length === 0 && findShift(first, cells);
      if (shift) return { sites, shift };
    }
    return undefined;
  }

  private separate(first: Cells, { sites, shift }: Period): Cells[] {
    const islands = new Partition<Position>();
    const starts = new Map(first.map((cell) => [`${cell.x + shift.x} ${cell.y + shift.y}`, cell]));
    const deadSites = sites.map((ofGeneration, generation) =>
      ofGeneration.filter((site) => {
        if (!this.tableAt(generation)[site.square]) return true;
        const next = generation === sites.length - 1 ? starts.get(`${site.x} ${site.y}`)! : site;
        for (const { cell } of site.around) islands.join(cell, next);
        return false;
      }),
    );
    const crowds = deadSites.flatMap((ofGeneration, generation) =>
      ofGeneration.map(({ around }): Crowd<Position> => ({
        table: this.tableAt(generation),
        around: around.map(({ cell, bit }) => ({ member: islands.find(cell), bit })),
      })),
    );
    const groups = findFinestGroups(crowds);
    const objects = new Map<Position, Position[]>();
    for (const cell of first) {
      const group = groups.find(islands.find(cell));
      if (!objects.has(group)) objects.set(group, []);
      objects.get(group)!.push(cell);
    }
    return [...objects.values()];
  }

  private apgcodeOf({ sites, shift }: Period): string {
    // Under B0 a code draws only the generations whose background is dead.
    const phases = sites
      .map((ofGeneration, i) => ofGeneration.filter(({ square }) => this.tableAt(i)[square]))
      .filter((_, i) => (i + 1) % this.tables.length === 0);
    return apgcodeOf({ phases, period: sites.length, moves: !isStill(shift) }, this.symmetries);
  }
}

/**
 * The tables that apply in turn to the cells that differ from the background. Under B0 that is alive
 * in odd generations, or with S8 in all.
 */
function tablesOf({ table, hasB0 }: BinaryRule): Uint8Array[] {
  if (!hasB0) return [table];
  const invert = (lives: number) => 1 - lives;
  const fromLive = table.slice().reverse();
  return table[TABLE_SIZE - 1] ? [fromLive.map(invert)] : [table.map(invert), fromLive];
}

/** Every place that has one of these cells in its neighbourhood. */
export function sitesOf(cells: Cells): Site[] {
  const box = boxOf(cells);
  const sites = new Map<number, Site>();
  for (const cell of cells) {
    for (let i = 0; i < 9; i++) {
      const x = cell.x + (i % 3) - 1;
      const y = cell.y + Math.floor(i / 3) - 1;
      const key = (y - box.y) * (box.width + 2) + x - box.x;
      let site = sites.get(key);
      if (!site) sites.set(key, (site = { x, y, square: 0, around: [] }));
      site.square |= 1 << i;
      site.around.push({ cell, bit: 1 << i });
    }
  }
  return [...sites.values()];
}

/** The same for the same shape, wherever it is, or 0 for one that does not fit in 5 × 5. */
function smallKeyOf(segments: readonly Segment[]): number {
  const box = boxAround(segments);
  if (box.width > 5 || box.height > 5) return 0;
  let key = 0;
  for (const { x, y, bits } of segments) {
    key |= (x < box.x ? bits >>> (box.x - x) : bits << (x - box.x)) << (5 * (y - box.y));
  }
  return key;
}

/** Likewise for any shape, with sixteen cells to a character. */
function keyOf(cells: Cells): string {
  const box = boxOf(cells);
  const across = (box.width + 15) >> 4;
  const characters = new Array<number>(across * box.height).fill(0);
  for (const { x, y } of cells) {
    characters[(y - box.y) * across + ((x - box.x) >> 4)]! |= 1 << ((x - box.x) & 15);
  }
  return String.fromCharCode(across, ...characters);
}
