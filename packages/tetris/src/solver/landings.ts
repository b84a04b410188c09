// `placements` for a hot loop: the same search in WebAssembly, with a route only when it is asked for.
import { compileWasm } from '@recreo/core/authoring';
import { topOf } from '../board';
import { wasm } from '../generated/landings';
import { rotationsOf, shapeOf } from '../pieces';
import { resolveRules, type GameRules } from '../rules';
import { spinOf } from '../scoring';
import type { ActivePiece, AnyMove, Board, Piece, Pose, Rotation, Spin, View } from '../types';
import { cellsKeyFor, spinKey } from './keys';
import {
  canSpin,
  cellAt,
  KICKS,
  kindOfKick,
  LEFT,
  PLANE,
  strideOf,
  tablesOf,
  TOP,
} from './landing-tables';
import { placements, surfaceOf } from './placements';

/** Where a piece locks, and what its `locked` event will say. */
export interface Landing<Letter extends string = Piece> extends Pose<Letter> {
  readonly spin: Spin;
}

/** The placements of a piece. */
export interface Landings<Letter extends string = Piece> {
  /** In the order of `placements`. */
  readonly list: readonly Landing<Letter>[];
  /** The `actions` of the placement at an index of the list. */
  readonly routeTo: (index: number) => readonly AnyMove[];
}

/** What `placements(view)` finds, many times as fast, for a caller that needs few of the routes. */
export function findLandings<Letter extends string = Piece>(view: View<Letter>): Landings<Letter>;
export function findLandings(view: View<string>): Landings<string> {
  const { board, active } = view;
  kernel ??= startKernel();
  const quick = kernel && active && findQuickly(kernel, resolveRules(view), board, active);
  if (quick) return quick;
  const found = placements(view);
  return {
    list: found.map(({ pose, spin }) => ({ ...pose, spin })),
    routeTo: (index) => found[index]!.actions,
  };
}

/** The exports of `assembly/landings`. */
interface Exports extends Record<'FIELD' | 'STEPS' | 'LANDINGS' | 'TABLE', { value: number }> {
  search(start: number, kick: number, surface: number, enough: number): number;
}

const MEMORY_BYTES = 1 << 20;

/** More landings than any piece has. */
const ALL = 1 << 20;

/** A step, in halves of a word. Its last has the move in the low byte, and the kick in the high. */
const STEP = { position: 0, before: 1, steers: 2, last: 3, length: 4 };

const MOVES = ['rotateCw', 'rotateCcw', 'rotate180', 'left', 'right', 'softDrop'] as const;

type Kernel = Exclude<ReturnType<typeof startKernel>, false>;

let kernel: Kernel | false | undefined;

function startKernel() {
  const instance = compileWasm<Exports>(wasm)?.(MEMORY_BYTES);
  if (!instance) return false;
  const { exports, memory } = instance;
  return {
    exports,
    field: new Uint8Array(memory.buffer, exports.FIELD.value, PLANE),
    steps: new Uint16Array(memory.buffer, exports.STEPS.value),
    landings: new Uint16Array(memory.buffer, exports.LANDINGS.value),
    table: new Int32Array(memory.buffer, exports.TABLE.value),
  };
}

/** Gives nothing where a route might use up the lock restarts, which only `placements` counts. */
function findQuickly(
  kernel: Kernel,
  rules: GameRules,
  board: Board,
  active: ActivePiece<string>,
): Landings<string> | undefined {
  const { piece } = active;
  const { landings } = kernel;
  const stride = strideOf(rules);
  const restartsLeft = (rules.restarts ?? Infinity) - active.restarts;
  const count = search(kernel, rules, board, active, ALL);
  const isNew = canSpin(rules, piece) && createSpinFilter(rules, piece);
  const list: Landing<string>[] = [];
  const numbers: number[] = [];
  for (let number = 0, at = 0; number < count; number++, at += STEP.length) {
    if (landings[at + STEP.steers]! >= restartsLeft) return undefined;
    const position = landings[at + STEP.position]!;
    const rotation = ((position / PLANE) | 0) as Rotation;
    const row = (((position % PLANE) / stride) | 0) + TOP;
    const column = ((position % PLANE) % stride) + LEFT;
    const kick = KICKS[landings[at + STEP.last]! >> 8] as number | null;
    const spin =
      kick === null ? 'none' : spinOf(rules, board, { piece, rotation, row, column, kick });
    const landing = { piece, rotation, row, column, spin };
    if (isNew && !isNew(landing)) continue;
    list.push(landing);
    numbers.push(number);
  }
  return {
    list,
    // To search again, which soon stops, is cheaper than to keep every route.
    routeTo(index) {
      search(kernel, rules, board, active, numbers[index]! + 1);
      return readRoute(kernel, numbers[index]!);
    },
  };
}

/** Two kinds of kick may make the same spin, and only the first to do so counts. */
function createSpinFilter(rules: GameRules, piece: string) {
  const cellsKey = cellsKeyFor(rotationsOf(rules, piece));
  const seen = new Set<number>();
  return (landing: Landing<string>) => {
    const key = spinKey(cellsKey(landing), landing.spin);
    const isNew = !seen.has(key);
    seen.add(key);
    return isNew;
  };
}

function search(
  kernel: Kernel,
  rules: GameRules,
  board: Board,
  active: ActivePiece<string>,
  enough: number,
): number {
  const { emptyField, pieces } = tablesOf(rules);
  const { exports, field } = kernel;
  const { columns } = rules;
  const stride = strideOf(rules);
  kernel.table.set(pieces[rules.letters.indexOf(active.piece)]!);
  field.set(emptyField);
  for (let i = 0, at = cellAt(rules, topOf(rules, board), 0); i < board.length; i++, at += stride) {
    const row = board[i]!;
    for (let column = 0; column < columns; column++) field[at + column] = +(row[column] !== '.');
  }
  return exports.search(
    active.rotation * PLANE + cellAt(rules, active.row, active.column),
    kindOfKick(rules, active.piece, active.kick),
    cellAt(rules, surfaceOf(rules, board) - shapeOf(rules, active).size + 1, LEFT),
    enough,
  );
}

function readRoute({ steps, landings }: Kernel, number: number): AnyMove[] {
  const moves: AnyMove[] = [{ type: 'hardDrop' }];
  for (let list = landings, at = number * STEP.length; ; list = steps) {
    const type = MOVES[list[at + STEP.last]! & 0xff];
    if (!type) return moves.reverse();
    moves.push({ type });
    at = list[at + STEP.before]! * STEP.length;
  }
}
