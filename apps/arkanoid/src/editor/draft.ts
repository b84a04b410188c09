import {
  builtInLevels,
  FIELD,
  formatLevels,
  parseLevels,
  type Brick,
  type CapsuleKind,
  type ColorName,
  type Level,
  type Warning,
} from '@recreo/arkanoid';
import type { Position } from '@recreo/core';
import { createStore } from '@recreo/ui/legacy';
import * as v from 'valibot';

export type Brush = ColorName | 'eraser';

/** A set of levels, and the one being worked on. */
interface Sheet {
  readonly levels: readonly Level[];
  readonly index: number;
}

const MAX_UNDOS = 100;
const BLANK: Level = { name: '', bricks: [] };

/** The levels in the editor, with its tools and its undo. They are kept in the browser. */
export class Draft {
  brush: Brush = 'red';
  silverHits = 2;
  capsule: CapsuleKind | undefined;
  mirror = false;
  /** Those of the level being worked on. */
  warnings: readonly Warning[] = [];

  // What is stored is a level file, so it needs no format of its own.
  private readonly store = createStore<string | null>({
    key: 'arkanoid:draft',
    version: 1,
    schema: v.pipe(
      v.string(),
      v.check((file) => parseLevels(file).levels.length > 0),
    ),
    fallback: null,
  });
  private sheet: Sheet;
  private settled: Sheet;
  private readonly past: Sheet[] = [];

  constructor() {
    const file = this.store.get();
    const levels = file === null ? builtInLevels('classic').slice(0, 1) : parseLevels(file).levels;
    this.sheet = this.settled = { levels, index: 0 };
    this.choose(0);
  }

  get levels(): readonly Level[] {
    return this.sheet.levels;
  }

  get index(): number {
    return this.sheet.index;
  }

  get level(): Level {
    return this.levels[this.index]!;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  brickAt({ row, column }: Position): Brick | undefined {
    return this.level.bricks.find((brick) => brick.row === row && brick.column === column);
  }

  /** The brick that `brush` would leave in a cell. */
  stamp({ row, column }: Position, brush = this.brush): Brick | undefined {
    if (brush === 'eraser') return undefined;
    if (brush === 'gold') return { row, column, color: brush, hits: null };
    const hits = brush === 'silver' ? this.silverHits : 1;
    return { row, column, color: brush, hits, ...(this.capsule && { capsule: this.capsule }) };
  }

  /** A cell, with its reflection if the mirror is on. */
  cellsAt({ row, column }: Position): Position[] {
    const columns = this.mirror ? [column, FIELD.columns - 1 - column] : [column];
    return columns.map((each) => ({ row, column: each }));
  }

  /** Paints a cell as part of a stroke, which `settle` ends. */
  paint(at: Position, brush = this.brush): void {
    for (const cell of this.cellsAt(at)) {
      const [old, fresh] = [this.brickAt(cell), this.stamp(cell, brush)];
      if (JSON.stringify(old) === JSON.stringify(fresh)) continue;
      const others = this.level.bricks.filter((brick) => brick !== old);
      this.change({ bricks: fresh ? [...others, fresh] : others });
    }
  }

  /** Makes the changes so far one step of undo, and stores them. */
  settle(): void {
    if (this.levels === this.settled.levels) return;
    if (this.past.push(this.settled) > MAX_UNDOS) this.past.shift();
    this.keep();
  }

  undo(): void {
    this.sheet = this.past.pop() ?? this.sheet;
    this.keep();
  }

  choose(index: number): void {
    this.sheet = this.settled = { levels: this.levels, index };
    this.warnings = parseLevels(formatLevels([this.level])).warnings;
  }

  update(changes: Partial<Level>): void {
    this.change(changes);
    this.settle();
  }

  add(): void {
    this.replace([...this.levels, BLANK], this.levels.length);
  }

  remove(): void {
    const others = this.levels.filter((_, index) => index !== this.index);
    this.replace(others.length > 0 ? others : [BLANK], Math.max(0, this.index - 1));
  }

  open(bytes: Uint8Array): void {
    this.replace(parseLevels(bytes).levels);
  }

  /** Throws, and changes nothing, if the levels are more than a file can hold. */
  replace(levels: readonly Level[], index = 0): void {
    formatLevels(levels);
    this.sheet = { levels, index };
    this.settle();
  }

  private change(changes: Partial<Level>): void {
    const levels = this.levels.map((level, i) =>
      i === this.index ? { ...level, ...changes } : level,
    );
    this.sheet = { levels, index: this.index };
  }

  private keep(): void {
    this.choose(this.index);
    this.store.set(formatLevels(this.levels));
  }
}
