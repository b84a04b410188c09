// Counts the ways to fill a region, a group at a time. All that the later groups need to know of
// the earlier ones is a key: the mines so far, and the running total of each unfinished clue.
import type { Budget } from './budget';
import { Counts } from './counts';
import { Diagram } from './diagram';
import { KeyTable } from './key-table';
import type { Group, Plan, Term } from './plan';

/** The ways to fill a region with so many mines: the paths to `node`. */
export interface Filling {
  readonly mines: number;
  readonly node: number;
}

/** A counted region. Its diagram has a layer for each group, which chooses that group's mines. */
export interface Region {
  readonly plan: Plan;
  readonly diagram: Diagram;
  /** None if its clues contradict each other. */
  readonly fillings: readonly Filling[];
}

// Word 0 of a key is the mines so far. The slots follow, packed so that words stay small integers.
const SLOT_BITS = 4;
const SLOT_MASK = 15;
const SLOTS_A_WORD = 7;

const wordOf = ({ slot }: Term): number => 1 + ((slot / SLOTS_A_WORD) | 0);
const shiftOf = ({ slot }: Term): number => (slot % SLOTS_A_WORD) * SLOT_BITS;

/** The ways to put mines in a group, by its size. */
const GROUP_WAYS = /* @__PURE__ */ Array.from({ length: 9 }, (_, n) => Counts.binomials(n, 0, n));

export function countRegion(plan: Plan, budget: Budget): Region {
  const diagram = new Diagram();
  const table = new KeyTable(1 + Math.ceil(plan.slots / SLOTS_A_WORD));
  let first = 0;
  for (const group of plan.groups) {
    const end = table.size;
    budget.spend((end - first) * (table.words + group.cells.length));
    table.startLayer((end - first) * (group.cells.length + 1));
    diagram.addLayer(GROUP_WAYS[group.cells.length]!);
    for (let node = first; node < end; node++) branch(node, group, table, diagram);
    first = end;
  }

  const fillings: Filling[] = [];
  for (let node = first; node < table.size; node++) {
    fillings.push({ mines: table.wordAt(node, 0), node });
  }
  return { plan, diagram, fillings };
}

/** Adds an edge from `node` for each number of mines that the clues allow in `group`. */
function branch(node: number, { cells, terms }: Group, table: KeyTable, diagram: Diagram): void {
  let least = 0;
  let most = cells.length;
  for (const term of terms) {
    const total = (table.wordAt(node, wordOf(term)) >> shiftOf(term)) & SLOT_MASK;
    const missing = term.clue.mines - total;
    least = Math.max(least, missing - term.room);
    most = Math.min(most, missing);
  }

  for (let mines = least; mines <= most; mines++) {
    const key = table.copyKey(node);
    key[0]! += mines;
    for (const term of terms) {
      // A finished clue leaves its slot at zero.
      key[wordOf(term)]! += (term.room > 0 ? mines : mines - term.clue.mines) << shiftOf(term);
    }
    const next = table.intern(key);
    if (next === diagram.counts.length) diagram.addNode();
    diagram.addEdge(node, next, mines);
  }
}
