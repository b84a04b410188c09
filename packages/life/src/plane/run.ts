import { tooLittleMemory } from '../allocate';
import { highestBit } from '../bits';
import { circuitOf } from '../kernel/circuit';
import type { BinaryRule } from '../rules/table';
import { CENTER, MAX_TILED_LEVEL, tilesToTree, treeToTiles } from '../tiles/convert';
import { Snapshot, type Cells } from '../tiles/snapshot';
import { workspaceFor } from '../tiles/workspace';
import { countTiles } from '../tree/measure';
import type { Pool } from '../tree/pool';
import type { Tree } from '../tree/tree';
import {
  createBudget,
  grantTrial,
  limitCredit,
  recordLeap,
  recordTiles,
  recount,
  resultWork,
  tileWork,
  type Budget,
} from './choice';
import { canLeap, createPool, isFull } from './hashlife';
import { Leaps } from './leaps';

/** How to run. It bears on speed and memory, and never on the answer. */
export interface Tuning {
  readonly maxMemory: number;
  /** The exponent of the longest leap to try. */
  readonly stride?: number | undefined;
  readonly budget?: Readonly<Budget>;
}

/** The megabytes that the plane may work in, unless an option says otherwise. */
export const DEFAULT_MEMORY = 1024;

/** A tile's plane takes 128 bytes in two generations and two checkpoints, plus links. */
const TILES_A_MEGABYTE = 1600;

/** The most tiles to run. It stops at the default, since their addresses are 32 bits. */
const tilesIn = (megabytes: number, planes: number): number =>
  (Math.min(megabytes, DEFAULT_MEMORY) * TILES_A_MEGABYTE) / planes;

/** The work between two reports. On tiles it starts small, to notice a regular pattern early. */
const WORK_A_PIECE = { most: 20_000_000, least: 500_000 };

/** A tick on the plane. It holds only the latest cells, so that those behind it can be freed. */
export class Run {
  private readonly maxMemory: number;
  private stride: number | undefined;
  private readonly budget: Budget;
  private readonly spentEarlier: number;
  /** The leaps under way, while HashLife runs. */
  private leaps: Leaps | undefined;
  /** What HashLife has learnt, kept for its next trial while tiles run. */
  private idlePool: Pool | undefined;

  constructor(
    private readonly rule: BinaryRule,
    public cells: Cells,
    { maxMemory, stride, budget }: Tuning,
    /** The generations still to go. */
    public left: bigint,
  ) {
    this.maxMemory = maxMemory;
    this.stride = stride;
    if (cells instanceof Snapshot) {
      this.budget = { ...budget! };
    } else if (budget && canLeap(cells)) {
      limitCredit((this.budget = { ...budget }), Number(left));
    } else {
      this.budget = createBudget(countTiles(cells), circuitOf(rule), Number(left));
    }
    this.spentEarlier = this.budget.spent;
  }

  get tuning(): Tuning {
    return { maxMemory: this.maxMemory, stride: this.stride, budget: { ...this.budget } };
  }

  /** Does a bounded piece of the work. */
  advance(): void {
    if (this.cells instanceof Snapshot) this.considerHashLife(this.cells);
    else if (this.budget.credit <= 0) this.considerTiles(this.cells);

    if (this.cells instanceof Snapshot) this.stepTiles(this.cells);
    else this.leapTree(this.cells);
  }

  private get maxTiles(): number {
    return tilesIn(this.maxMemory, circuitOf(this.rule).planes);
  }

  private considerHashLife(cells: Snapshot): void {
    const { rule, idlePool, maxMemory } = this;
    const hasTrial = grantTrial(this.budget, Number(this.left), this.spentEarlier);
    if (!hasTrial && cells.count <= this.maxTiles && workspaceFor(rule)) return;
    const pool = idlePool && !isFull(idlePool, maxMemory) ? idlePool : createPool(rule);
    this.stride = undefined;
    this.leaps = this.startLeaps((this.cells = tilesToTree(cells.peek(), CENTER, pool)));
    this.leaps.justCollected = true;
    this.idlePool = undefined;
  }

  private considerTiles(tree: Tree): void {
    const { budget, rule } = this;
    if (tree.level <= MAX_TILED_LEVEL && workspaceFor(rule)) {
      if (canLeap(tree)) recount(budget, countTiles(tree).tiles);
      if (budget.credit > 0) return;
      // With room to grow, or they would soon have to be turned back.
      if (budget.tiles <= this.maxTiles / 2) {
        this.cells = new Snapshot(rule, undefined, treeToTiles(tree, budget.tiles));
        this.leaps = undefined;
        if (canLeap(tree) && !isFull(tree.pool, this.maxMemory / 4)) this.idlePool = tree.pool;
        return;
      }
    }
    // Tiles cannot run this. It is looked at again after work enough to dwarf the counting.
    budget.credit = WORK_A_PIECE.most + tree.pool.size * resultWork(circuitOf(rule));
  }

  /** It stops at a round number of generations left, which suits HashLife if that is next. */
  private stepTiles(cells: Snapshot): void {
    const { budget } = this;
    const weight = tileWork(circuitOf(this.rule));
    const maxWork = Math.min(WORK_A_PIECE.most, WORK_A_PIECE.least + budget.spent / 4);
    const round = 1 << highestBit(Math.max(1, maxWork / Math.max(weight, budget.rate)));
    const wanted = Number(this.left & BigInt(round - 1)) || round;

    const ran = cells.advance(wanted, (4 * maxWork) / weight);
    const { next, generations, work, novelty, isSettled } = ran;
    recordTiles(budget, { tiles: next.count, novelty, generations }, work * weight);
    this.cells = next;
    this.left -= BigInt(generations);
    if (isSettled) this.left &= 1n;
  }

  private leapTree(tree: Tree): void {
    const { budget, left } = this;
    const leaps = (this.leaps ??= this.startLeaps(tree));
    const weight = resultWork(circuitOf(this.rule));
    const work = Math.min(WORK_A_PIECE.most, Math.max(weight, budget.credit));
    const spent = leaps.advance(work / weight);
    if (spent === undefined) {
      this.fallBackOnTiles(tree);
      return;
    }
    recordLeap(budget, Number(left - leaps.left), spent * weight);
    this.cells = leaps.tree;
    this.left = leaps.left;
    this.stride = leaps.stride;
  }

  private startLeaps(tree: Tree): Leaps {
    return new Leaps(tree, this.left, () => createPool(this.rule), this.maxMemory, this.stride);
  }

  /** One generation does not fit in HashLife's pool. It may yet fit on tiles. */
  private fallBackOnTiles(tree: Tree): void {
    this.budget.credit = -Infinity;
    this.considerTiles(tree);
    if (!(this.cells instanceof Snapshot)) throw tooLittleMemory(this.maxMemory);
  }
}
