// A rule set's field and pieces as `assembly/landings` reads them. The layout is described there.
import { kicksFor, MAX_KICKS, MAX_SHIFT } from '../kicks';
import { CEILING } from '../movement';
import { MAX_SIZE, rotationsOf, turned } from '../pieces';
import type { GameRules } from '../rules';
import type { Rotation } from '../types';

export const PLANE_BITS = 13;
export const PLANE = 1 << PLANE_BITS;

/** No turn takes a cell further than this, so it is the wall around the field. */
const WALL = MAX_SIZE - 1 + MAX_SHIFT;

/** The row and the column that come first. A piece's box may stick out of the field. */
export const TOP = CEILING - WALL;
export const LEFT = 1 - MAX_SIZE;

/** One of each kind of kick that `spinOf` tells apart. */
export const KICKS = [null, 0, 4] as const;

/** Offsets in a piece's table, in words. */
const TABLE = { cellCount: 4, cells: 9, turns: 153 };
const TURN_WORDS = 1 + 2 * MAX_KICKS;

const DIRECTIONS = [1, -1, 2] as const;

export const strideOf = ({ columns }: GameRules): number => columns + WALL;

export const cellAt = (rules: GameRules, row: number, column: number): number =>
  (row - TOP) * strideOf(rules) + column - LEFT;

export const canSpin = (rules: GameRules, piece: string): boolean =>
  rules.spins === 'all' ||
  (rules.spins === 't' && rotationsOf(rules, piece).some(({ pointing }) => pointing >= 0));

/** An index of `KICKS`. */
export function kindOfKick(rules: GameRules, piece: string, kick: number | null): number {
  if (kick === null || !canSpin(rules, piece)) return 0;
  return kick === KICKS[2] ? 2 : 1;
}

interface Tables {
  readonly emptyField: Uint8Array;
  /** In the order of the rules' `letters`. */
  readonly pieces: readonly Int32Array[];
}

const KNOWN = /* @__PURE__ */ new WeakMap<GameRules, Tables>();

/** Each game of a variant has rules of its own, which are most often like those of the last. */
let last: { readonly key: string; readonly tables: Tables } | undefined;

export function tablesOf(rules: GameRules): Tables {
  const known = KNOWN.get(rules);
  if (known) return known;
  const { columns, rows, pieces, kicks, halfTurns, spins } = rules;
  const key = JSON.stringify([columns, rows, pieces, kicks, halfTurns, spins]);
  if (last?.key !== key) {
    const pieces = rules.letters.map((piece) => tabulate(rules, piece));
    last = { key, tables: { emptyField: emptyField(rules), pieces } };
  }
  KNOWN.set(rules, last.tables);
  return last.tables;
}

function emptyField(rules: GameRules): Uint8Array {
  const field = new Uint8Array(cellAt(rules, rules.rows + WALL + MAX_SIZE + 1, 0)).fill(1);
  for (let row = TOP; row < rules.rows; row++) {
    field.fill(0, cellAt(rules, row, 0), cellAt(rules, row, rules.columns));
  }
  return field;
}

function tabulate(rules: GameRules, piece: string): Int32Array {
  const words = new Int32Array(TABLE.turns + 4 * DIRECTIONS.length * TURN_WORDS);
  const shapes = rotationsOf(rules, piece);
  const stride = strideOf(rules);
  const size = cellAt(rules, rules.rows + WALL, LEFT);
  const ceiling = cellAt(rules, CEILING, LEFT);
  words.set(
    [shapes[0]!.cells.length, stride, size, ceiling, +canSpin(rules, piece)],
    TABLE.cellCount,
  );
  shapes.forEach(({ cells, outline, top, left }, index) => {
    const rotation = index as Rotation;
    const first = shapes.findIndex((shape) => shape.outline === outline);
    const twin = shapes[first]!;
    words[rotation] = (first - rotation) * PLANE + (top - twin.top) * stride + left - twin.left;
    const offsets = cells.map(({ row, column }) => row * stride + column);
    words.set(offsets, TABLE.cells + rotation * MAX_SIZE * MAX_SIZE);
    DIRECTIONS.forEach((direction, i) => {
      const isAllowed = direction !== 2 || rules.halfTurns;
      const kicks = isAllowed ? kicksFor(rules, { piece, rotation }, direction) : [];
      const tries = kicks.flatMap(([x, y], kick) => [
        (turned(rotation, direction) - rotation) * PLANE - y * stride + x,
        kindOfKick(rules, piece, direction === 2 ? -kick : kick),
      ]);
      words.set([kicks.length, ...tries], TABLE.turns + (3 * rotation + i) * TURN_WORDS);
    });
  });
  return words;
}
