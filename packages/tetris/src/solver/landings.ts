// `placements` for a hot loop: the same search in WebAssembly, with a route only when it is asked for.
import { checkInteger, compileWasm, deepFreeze } from '@recreo/core/authoring';
import { topOf } from '../board';
import { wasm } from '../generated/landings';
import { rotationsOf, shapeOf } from '../pieces';
import type { GameRules } from '../rules';
import { spinOf } from '../scoring';
import type { AnyMove, Piece, Pose, Rotation, Spin, State, View } from '../types';
import { cellsKeyFor, spinKey } from './keys';
import {
  canSpin,
  cellAt,
  KICKS,
  kindOfKick,
  LEFT,
  PLANE,
  PLANE_BITS,
  strideOf,
  tablesOf,
  TOP,
} from './landing-tables';
import { placements, startOf, surfaceOf, type LivePlacement, type Start } from './placements';

/** Where a piece locks, and what its `locked` event will say. */
export interface Landing<Letter extends string = Piece> extends Pose<Letter> {
  readonly spin: Spin;
}

/**
 * What `placements` finds, in its order and many times as fast, for a caller that needs few of the
 * routes. Each `find` writes over the last, so a loop makes little garbage.
 */
export class Landings<Letter extends string = Piece> {
  /** How many the last `find` found. */
  length = 0;

  private view!: View<string>;
  private stride = 0;
  private readonly positions: number[] = [];
  private readonly spins: Spin[] = [];
  private readonly routes: number[] = [];
  /** The answer of `placements`, where the kernel has none. */
  private plain: LivePlacement<string>[] | undefined;

  /** Finds the placements of the piece in play. */
  find(game: View<Letter> | State<Letter>): this {
    // The search reads only what the two have in common.
    this.view = game as View<string>;
    const start = startOf(this.view);
    kernel ??= startKernel();
    this.plain =
      kernel && start && this.findQuickly(kernel, start) ? undefined : placements(this.view);
    if (this.plain) this.length = this.plain.length;
    return this;
  }

  /** The pose and the spin of one of them. */
  at(index: number): Landing<Letter> {
    this.check(index);
    const plain = this.plain?.[index];
    if (plain) return { ...plain.pose, spin: plain.spin } as Landing<Letter>;
    return this.landingAt(this.positions[index]!, this.spins[index]!) as Landing<Letter>;
  }

  /** Its `actions`. */
  routeTo(index: number): readonly AnyMove[] {
    const route = this.routes[this.check(index)];
    if (!this.plain && Number.isSafeInteger(route)) return readRoute(route!);
    return (this.plain ?? placements(this.view))[index]!.actions;
  }

  private check(index: number): number {
    return checkInteger('index', index, 0, this.length - 1, 'invalid-argument');
  }

  /** Fails where a route might use up the lock restarts, which only `placements` counts. */
  private findQuickly(kernel: Kernel, start: Start): boolean {
    const { rules, board, active } = start;
    const { landings, routes } = kernel;
    const restartsLeft = (rules.restarts ?? Infinity) - active.restarts;
    const end = search(kernel, start) * STEP.length;
    const isNew = canSpin(rules, active.piece) && createSpinFilter(rules, active.piece);
    this.stride = strideOf(rules);
    this.length = 0;
    for (let at = 0; at < end; at += STEP.length) {
      if (landings[at + STEP.steers]! >= restartsLeft) return false;
      const position = landings[at + STEP.position]!;
      let spin: Spin = 'none';
      if (isNew) {
        const { piece, rotation, row, column } = this.landingAt(position, spin);
        const pose = {
          piece,
          rotation,
          row,
          column,
          kick: KICKS[landings[at + STEP.kick]!] ?? null,
        };
        spin = spinOf(rules, board, pose);
        if (!isNew(pose, spin)) continue;
      }
      this.positions[this.length] = position;
      this.spins[this.length] = spin;
      this.routes[this.length++] = routes[at >> 2]!;
    }
    return true;
  }

  private landingAt(position: number, spin: Spin): Landing<string> {
    const cell = position & (PLANE - 1);
    const line = (cell / this.stride) | 0;
    return {
      piece: this.view.active!.piece,
      rotation: (position >> PLANE_BITS) as Rotation,
      row: line + TOP,
      column: cell - line * this.stride + LEFT,
      spin,
    };
  }
}

/** The exports of `assembly/landings`. */
interface Exports extends Record<'FIELD' | 'LANDINGS' | 'TABLE', { value: number }> {
  search(start: number, kick: number, surface: number): number;
}

const MEMORY_BYTES = 1_310_720;

/** A step, in halves of a word. Its first four are its route. */
const STEP = { position: 4, steers: 5, kick: 6, length: 8 };

/** By their digits in a route, which leaves out the hard drop at its end. */
const TYPES = [
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'rotate180',
  'left',
  'right',
  'softDrop',
] as const;
const MOVES: readonly AnyMove[] = /* @__PURE__ */ TYPES.map((type) => deepFreeze({ type }));
const MOVE_BASE = 8;
const ROW_BASE = 128;

/** By character code. A comparison would be mispredicted on every other cell. */
const IS_FILLED = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) => +(code !== 46));

type Kernel = Exclude<ReturnType<typeof startKernel>, false>;

let kernel: Kernel | false | undefined;

function startKernel() {
  const instance = compileWasm<Exports>(wasm)?.(MEMORY_BYTES);
  if (!instance) return false;
  const { exports, memory } = instance;
  return {
    exports,
    field: new Uint8Array(memory.buffer, exports.FIELD.value, PLANE),
    routes: new Float64Array(memory.buffer, exports.LANDINGS.value),
    landings: new Uint16Array(memory.buffer, exports.LANDINGS.value),
    table: new Int32Array(memory.buffer, exports.TABLE.value),
  };
}

/** Two kinds of kick may make the same spin, and only the first to do so counts. */
function createSpinFilter(rules: GameRules, piece: string) {
  const cellsKey = cellsKeyFor(rotationsOf(rules, piece));
  const seen = new Set<number>();
  return (pose: Pose<string>, spin: Spin) => {
    const key = spinKey(cellsKey(pose), spin);
    const isNew = !seen.has(key);
    seen.add(key);
    return isNew;
  };
}

function search(kernel: Kernel, { rules, board, active }: Start): number {
  const { emptyField, pieces } = tablesOf(rules);
  const { exports, field } = kernel;
  const { columns } = rules;
  const stride = strideOf(rules);
  kernel.table.set(pieces[rules.letters.indexOf(active.piece)]!);
  field.set(emptyField);
  for (let i = 0, at = cellAt(rules, topOf(rules, board), 0); i < board.length; i++, at += stride) {
    const row = board[i]!;
    for (let column = 0; column < columns; column++)
      field[at + column] = IS_FILLED[row.charCodeAt(column)]!;
  }
  return exports.search(
    active.rotation * PLANE + cellAt(rules, active.row, active.column),
    kindOfKick(rules, active.piece, active.kick),
    cellAt(rules, surfaceOf(rules, board) - shapeOf(rules, active).size + 1, LEFT),
  );
}

function readRoute(route: number): AnyMove[] {
  const moves: AnyMove[] = [MOVES[0]!];
  let rest = route;
  const takeDigit = (base: number) => {
    const before = rest;
    rest = Math.floor(rest / base);
    return before - rest * base;
  };
  while (rest > 0) {
    const move = MOVES[takeDigit(MOVE_BASE)]!;
    for (let count = move.type === 'softDrop' ? takeDigit(ROW_BASE) : 1; count > 0; count--)
      moves.push(move);
  }
  return moves.reverse();
}
