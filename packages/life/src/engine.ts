import type { Engine } from '@recreo/core';
import { checkAction, isRecord } from '@recreo/core/authoring';
import { ifRoom } from './allocate';
import { planesFor } from './bits';
import { openPattern } from './files/pattern-file';
import { Grid } from './grid/grid';
import { mostLeavesOn } from './grid/layout';
import { initialize } from './initialize';
import { circuitOf } from './kernel/circuit';
import { parseAnyWorld } from './rule';
import { deserialize, id, rulesVersion, serialize } from './save';
import { countOf, step, transition } from './transition';
import { countTiles } from './tree/measure';
import type { Action, GameEvent, Options, State, View } from './types';
import type { Rates, Universe } from './universe';
import { upgrade } from './upgrade';
import { actions, result, status, toText, view } from './view';

/** Life behind the common contract, for sessions, replays and other generic code. */
export const engine: Engine<Options, State, Action, GameEvent, View> = {
  id,
  rulesVersion,
  initialize,
  transition,
  step,
  actions,
  status,
  result,
  view,
  toText,
  serialize,
  deserialize,
  cost,
  upgrade,
};

// The weights of `cost` are in units of about a microsecond, measured on the worst inputs found.

const ANY_ACTION = 4;

/** A tile's generation: for each gate, each plane past the first, and a ragged edge. */
const TILE = { gate: 0.0023, plane: 0.04, edge: 0.15 };

/** What a simpler rule saves is lost in the rest of the work. */
const FEWEST_GATES = 26;

/** An edit copies the grid, and the next tick loads it again: for each plane of each tile. */
const COPYING_A_TILE = 0.5;

const A_CELL = 2;

/** Reading a pattern: for each character of a file or of packed cells, and each leaf. */
const PLACING = { base: 200, file: 14, packed: 1, leaf: 3 };

/** A pattern of up to this many characters, and as many leaves, is read to see how large it is. */
const SMALL_PATTERN = 4096;

/** The work that an action would take. In endless space it cannot be known, and is infinite. */
export function cost(state: State, action: Action): number {
  const { universe } = state;
  checkAction(action);
  const rates = universe instanceof Grid ? ratesOnTiles(universe) : universe.rates?.();
  return rates ? Math.ceil(ANY_ACTION + costOnGrid(universe, rates, action)) : Infinity;
}

function ratesOnTiles({ surface, rule }: Grid): Rates {
  const { planes, size } = circuitOf(rule);
  const { width, height, columns, rows } = surface;
  const edges = Math.min(columns * rows, (width % 32 && 2 * rows) + (height % 32 && 2 * columns));
  const generation =
    columns * rows * (TILE.gate * Math.max(size, FEWEST_GATES) + TILE.plane * (planes - 1)) +
    edges * planes * TILE.edge;
  return { generation, copying: columns * rows * planes * COPYING_A_TILE };
}

function costOnGrid(
  { surface, rule }: Universe,
  { generation, copying }: Rates,
  action: Action,
): number {
  if (action.type === 'tick') return Number(countOf(action)) * generation;
  if (action.type !== 'place') return copying + A_CELL * lengthOf(action.cells);
  const characters = sizeOf(action.pattern);
  const perCharacter = typeof action.pattern === 'string' ? PLACING.file : PLACING.packed;
  const leaves = characters > SMALL_PATTERN ? Infinity : countLeaves(action.pattern);
  const placing =
    perCharacter * characters + PLACING.leaf * Math.min(leaves, mostLeavesOn(surface)!);
  return copying + PLACING.base + planesFor(rule.states) * placing;
}

/** At most how many leaves a short pattern has. A few characters can stand for very many. */
function countLeaves(pattern: unknown): number {
  const contents = ifRoom(() =>
    openPattern(parseAnyWorld, pattern, 'invalid-action', sizeOf(pattern) + 1),
  );
  // If it is not just large, the action itself will say what is wrong.
  return contents ? 4 * countTiles(contents.tree).tiles : Infinity;
}

/** The characters or items in what an action carries, which has not been checked yet. */
function sizeOf(value: unknown): number {
  if (!isRecord(value)) return lengthOf(value);
  return Object.values(value).reduce<number>((sum, field) => sum + lengthOf(field), 0);
}

const lengthOf = (value: unknown) =>
  typeof value === 'string' || Array.isArray(value) ? value.length : 0;
