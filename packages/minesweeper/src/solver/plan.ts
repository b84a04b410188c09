// Splits the frontier into regions that share no clue, and finds for each an order in which to
// decide its cells. The work of counting is exponential in the clues that are begun but not
// finished at one time, so the order follows the frontier and finishes each clue as soon as it can.
import type { Budget } from './budget';
import type { Clue } from './field';

/** What a clue has to do with a group. */
export interface Term {
  readonly clue: Clue;
  /** Where the clue's running total is kept. A finished clue hands its slot on. */
  readonly slot: number;
  /** How many of the clue's cells come after this group. */
  readonly room: number;
}

/** Cells that touch the same clues. Only how many of them are mines matters, not which. */
export interface Group {
  readonly cells: readonly number[];
  readonly terms: readonly Term[];
}

/** Cells that are linked by clues, as groups in the order in which to decide them. */
export interface Plan {
  readonly clues: readonly Clue[];
  readonly groups: readonly Group[];
  readonly cells: readonly number[];
  readonly slots: number;
}

interface ClueNode {
  readonly clue: Clue;
  readonly groups: GroupNode[];
  reached: boolean;
  slot: number;
  room: number;
}

interface GroupNode {
  readonly cells: number[];
  readonly clues: readonly ClueNode[];
  placed: boolean;
}

const NO_SLOT = -1;
/** Planning takes about as long as this many steps of counting, for each cell of each clue. */
const STEPS_A_CELL = 6;
/** Comparing this many clues takes about one step. */
const COMPARISONS_A_STEP = 16;

export function planRegions(clues: readonly Clue[], budget: Budget): Plan[] {
  for (const { cells } of clues) budget.spend(cells.length * STEPS_A_CELL);
  const plans: Plan[] = [];
  for (const node of link(clues)) {
    if (!node.reached) plans.push(order(reach(node), budget));
  }
  return plans;
}

/** The graph of clues and groups. */
function link(clues: readonly Clue[]): ClueNode[] {
  const nodes: ClueNode[] = [];
  const cluesAt = new Map<number, ClueNode[]>();
  for (const clue of clues) {
    const node = { clue, groups: [], reached: false, slot: NO_SLOT, room: clue.cells.length };
    nodes.push(node);
    for (const cell of clue.cells) {
      const touching = cluesAt.get(cell);
      if (touching) touching.push(node);
      else cluesAt.set(cell, [node]);
    }
  }
  cluesAt.forEach((touching, cell) => {
    const twin = touching[0]!.groups.find((group) => areSame(group.clues, touching));
    if (twin) {
      twin.cells.push(cell);
    } else {
      const group = { cells: [cell], clues: touching, placed: false };
      for (const node of touching) node.groups.push(group);
    }
  });
  return nodes;
}

const areSame = (a: readonly ClueNode[], b: readonly ClueNode[]): boolean =>
  a.length === b.length && a.every((node, i) => node === b[i]);

/** The clues of a region, breadth first, so that the last is at one of its ends. */
function reach(start: ClueNode): ClueNode[] {
  const reached = [start];
  start.reached = true;
  for (const { groups } of reached) {
    for (const group of groups) {
      for (const node of group.clues) {
        if (!node.reached) reached.push(node);
        node.reached = true;
      }
    }
  }
  return reached;
}

/** From one end of a region, always finishes the begun clue that has the fewest cells left. */
function order(nodes: readonly ClueNode[], budget: Budget): Plan {
  const groups: Group[] = [];
  const cells: number[] = [];
  const slots: (ClueNode | undefined)[] = [];
  const termOf = (node: ClueNode, size: number): Term => {
    if (node.slot === NO_SLOT) {
      const free = slots.indexOf(undefined);
      node.slot = free < 0 ? slots.length : free;
      slots[node.slot] = node;
    }
    node.room -= size;
    return { clue: node.clue, slot: node.slot, room: node.room };
  };

  for (let next = nodes.at(-1); next; next = nearestToFinish(slots)) {
    budget.spend(Math.floor(slots.length / COMPARISONS_A_STEP));
    for (const group of next.groups) {
      if (group.placed) continue;
      group.placed = true;
      const terms = group.clues.map((node) => termOf(node, group.cells.length));
      for (const { slot, room } of terms) if (room === 0) slots[slot] = undefined;
      groups.push({ cells: group.cells, terms });
      for (const cell of group.cells) cells.push(cell);
    }
  }
  return { clues: nodes.map((node) => node.clue), groups, cells, slots: slots.length };
}

function nearestToFinish(begun: readonly (ClueNode | undefined)[]): ClueNode | undefined {
  let nearest: ClueNode | undefined;
  for (const node of begun) if (node && (!nearest || node.room < nearest.room)) nearest = node;
  return nearest;
}
