// Copying the tiles that change would take longer than stepping them. So the states of a run share
// a checkpoint, and each knows only how many generations after it it comes. The workspace holds the
// latest, and reading an earlier one runs those generations again.
import { ifRoom } from '../allocate';
import type { Layout } from '../grid/layout';
import { stepPlainly } from '../grid/plain-step';
import { createPlainPool, runTree } from '../plane/hashlife';
import type { BinaryRule } from '../rules/table';
import { countTiles } from '../tree/measure';
import type { Tree } from '../tree/tree';
import { CENTER, tilesToTree, treeToTiles } from './convert';
import { countOf, type Tiles } from './tiles';
import { UNLIMITED, workspaceFor, type RunResult, type Workspace } from './workspace';

/** A universe's cells, in the form of whichever algorithm ran last. */
export type Cells = Tree | Snapshot;

/** A new checkpoint is taken after as much work as this many generations of every tile. */
const GENERATIONS_A_CHECKPOINT = 128;

/** A small universe takes longer to load than to run for this much work. */
const MIN_WORK_A_CHECKPOINT = 1024;

/** What each workspace holds. */
const loadedSnapshots = /* @__PURE__ */ new WeakMap<Workspace, Snapshot>();

/** The tiles of one generation, which never change, although how they are kept does. */
export class Snapshot {
  constructor(
    private readonly rule: BinaryRule,
    private readonly surface: Layout | undefined,
    private checkpoint: Tiles,
    /** The generations since the checkpoint, and the work that they took. */
    private generations = 0,
    private work = 0,
    /** How many tiles there are, some of them perhaps empty. */
    readonly count = countOf(checkpoint),
  ) {}

  /** The tiles, to be used at once: reading or advancing any other snapshot may spoil them. */
  peek(): Tiles {
    return this.loadToRead()?.read() ?? this.checkpoint;
  }

  /** The tiles, to keep. */
  read(): Tiles {
    const workspace = this.loadToRead();
    if (workspace) this.takeCheckpoint(workspace);
    return this.checkpoint;
  }

  /** Runs one generation or more, as `Workspace.run` does. It needs WebAssembly SIMD. */
  advance(maxGenerations: number, maxWork = UNLIMITED): RunResult & { next: Snapshot } {
    const workspace = this.load();
    loadedSnapshots.delete(workspace);
    const result = workspace.run(maxGenerations, maxWork);
    const generations = this.generations + result.generations;
    const work = this.work + result.work;
    const { count } = workspace;
    const next = new Snapshot(this.rule, this.surface, this.checkpoint, generations, work, count);
    loadedSnapshots.set(workspace, next);
    if (next.work > GENERATIONS_A_CHECKPOINT * count + MIN_WORK_A_CHECKPOINT) {
      next.takeCheckpoint(workspace);
    }
    return { ...result, next };
  }

  /**
   * The workspace with these tiles, or `undefined` if they are the checkpoint. A state can be read
   * even when WebAssembly has no more memory, since its generations are then run without it.
   */
  private loadToRead(): Workspace | undefined {
    if (this.generations === 0) return undefined;
    const workspace = workspaceFor(this.rule) && ifRoom(() => this.load());
    if (workspace) return workspace;
    this.checkpoint = this.runPlainly();
    this.generations = this.work = 0;
    return undefined;
  }

  private runPlainly(): Tiles {
    const { rule, surface, checkpoint, generations } = this;
    if (surface) return stepPlainly(checkpoint, surface, rule, generations);
    const tree = runTree(tilesToTree(checkpoint, CENTER, createPlainPool(rule)), generations);
    return treeToTiles(tree, countTiles(tree).tiles);
  }

  /** Makes the rule's workspace hold these tiles. */
  private load(): Workspace {
    const workspace = workspaceFor(this.rule)!;
    const holder = loadedSnapshots.get(workspace);
    if (holder === this) return workspace;

    // Neither of two that are used by turns should have to be run again each time.
    holder?.takeCheckpoint(workspace);
    loadedSnapshots.delete(workspace);
    workspace.load(this.checkpoint, this.surface);
    for (let left = this.generations; left > 0;) left -= workspace.run(left, UNLIMITED).generations;
    this.takeCheckpoint(workspace);
    loadedSnapshots.set(workspace, this);
    return workspace;
  }

  private takeCheckpoint(workspace: Workspace): void {
    if (this.generations === 0) return;
    this.checkpoint = workspace.copy();
    this.generations = this.work = 0;
  }
}
