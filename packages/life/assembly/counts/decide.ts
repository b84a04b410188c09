// The next states of a row, sixteen cells at a time. Their counts take one vector, two or four.
import { INTERVAL_BYTES, MINUS, Plan, PLUS, TERM_BYTES } from './plan';
import { usedColumns } from './sums';

/** Sixteen bytes of ones and sixteen of zeros, in which to find a mask of any length. */
const FIRST_CELLS = memory.data<i64>([-1, -1, 0, 0]);

/** Sixteen counts, and whether each gives life. */
const COUNTS = memory.data(64, 16);
const LIVES = memory.data(16, 16);

export const EVERY_CELL = 0xffff;

/** `written` is a mask for each pair of cells. It says whether the row has any that are not dead. */
export function decideRow<T>(plan: Plan, from: usize, to: usize, width: i32, written: i32): bool {
  const terms = plan.terms;
  const birth = plan.birth;
  const survival = plan.survival;
  const intervalsEnd = plan.values;
  const table = plan.table < plan.end ? plan.table : 0;
  const bias = v128.splat<T>(<T>plan.bias);
  const states = v128.load8_splat(changetype<usize>(plan), offsetof<Plan>('states'));
  const columns = usedColumns;
  let any = i8x16.splat(0);
  for (let x = 0; x < width; x += 16) {
    let a = bias;
    let b = bias;
    let c = bias;
    let d = bias;
    for (let term = terms; term < birth; term += TERM_BYTES) {
      const plus = load<usize>(term, PLUS) + x * sizeof<T>();
      const minus = load<usize>(term, MINUS) + x * sizeof<T>();
      const weight = v128.load_splat<T>(term);
      a = Counts.add<T>(a, weight, v128.load(plus), v128.load(minus));
      if (sizeof<T>() == 1) continue;
      b = Counts.add<T>(b, weight, v128.load(plus, 16), v128.load(minus, 16));
      if (sizeof<T>() == 2) continue;
      c = Counts.add<T>(c, weight, v128.load(plus, 32), v128.load(minus, 32));
      d = Counts.add<T>(d, weight, v128.load(plus, 48), v128.load(minus, 48));
    }

    let isBorn: v128;
    let survives: v128;
    if (table) {
      isBorn = survives = Counts.lookUp<T>(table, from + x, a, b, c, d);
    } else {
      isBorn = Counts.inAny<T>(birth, survival, a, b, c, d);
      survives = Counts.inAny<T>(survival, intervalsEnd, a, b, c, d);
    }
    let next = Cells.next(v128.load(from + x), isBorn, survives, states);
    if (written != EVERY_CELL) {
      next = v128.bitselect(next, v128.load(to + x), i16x8.splat(<i16>written));
    }
    any = v128.or(any, Cells.put(next, to + x, columns + x, width - x));
  }
  return v128.any_true(any);
}

/** Whether a plan is like that of most rules: a square, and an interval each for birth and survival. */
export function isSimple(plan: Plan): bool {
  return (
    plan.birth - plan.terms == 2 * TERM_BYTES &&
    load<i32>(plan.terms) == 1 &&
    load<i32>(plan.terms, TERM_BYTES) == 1 &&
    plan.survival - plan.birth == INTERVAL_BYTES &&
    plan.values - plan.survival == INTERVAL_BYTES
  );
}

/** `decideRow` for every cell under a simple plan. With no inner loops, it is twice as fast. */
export function decideSimpleRow<T>(plan: Plan, from: usize, to: usize, width: i32): bool {
  const p = load<usize>(plan.terms, PLUS);
  const q = load<usize>(plan.terms, MINUS);
  const r = load<usize>(plan.terms, TERM_BYTES + PLUS);
  const s = load<usize>(plan.terms, TERM_BYTES + MINUS);
  const bias = v128.splat<T>(<T>plan.bias);
  const birthLow = v128.sub<T>(v128.load_splat<T>(plan.birth), bias);
  const birthMore = v128.load_splat<T>(plan.birth, 4);
  const survivalLow = v128.sub<T>(v128.load_splat<T>(plan.survival), bias);
  const survivalMore = v128.load_splat<T>(plan.survival, 4);
  const states = v128.load8_splat(changetype<usize>(plan), offsetof<Plan>('states'));
  const columns = usedColumns;
  let any = i8x16.splat(0);
  for (let x = 0; x < width; x += 16) {
    const at = x * sizeof<T>();
    const a = Counts.ofSquare<T>(p, q, r, s, at);
    const b = sizeof<T>() > 1 ? Counts.ofSquare<T>(p, q, r, s, at + 16) : a;
    const c = sizeof<T>() > 2 ? Counts.ofSquare<T>(p, q, r, s, at + 32) : a;
    const d = sizeof<T>() > 2 ? Counts.ofSquare<T>(p, q, r, s, at + 48) : a;
    const isBorn = Counts.inOne<T>(birthLow, birthMore, a, b, c, d);
    const survives = Counts.inOne<T>(survivalLow, survivalMore, a, b, c, d);
    const next = Cells.next(v128.load(from + x), isBorn, survives, states);
    any = v128.or(any, Cells.put(next, to + x, columns + x, width - x));
  }
  return v128.any_true(any);
}

// These are static methods because TypeScript's tools accept `@inline` nowhere else.
class Cells {
  /** A cell goes on to its next state, unless it stays dead or survives. After the last comes 0. */
  @inline static next(cells: v128, isBorn: v128, survives: v128, states: v128): v128 {
    const zero = i8x16.splat(0);
    const isAlive = i8x16.eq(i8x16.add(cells, i8x16.splat(-1)), zero);
    const stays = v128.or(v128.andnot(i8x16.eq(cells, zero), isBorn), v128.and(isAlive, survives));
    const next = i8x16.sub(cells, v128.not(stays));
    return v128.andnot(next, i8x16.eq(next, states));
  }

  /** Stores the first `count` of sixteen cells, with dead ones after them, and gives those. */
  @inline static put(cells: v128, to: usize, columns: usize, count: i32): v128 {
    if (count < 16) cells = v128.and(cells, v128.load(FIRST_CELLS + 16 - count));
    v128.store(to, cells);
    v128.store(columns, v128.or(v128.load(columns), cells));
    return cells;
  }
}

class Counts {
  @inline static ofSquare<T>(p: usize, q: usize, r: usize, s: usize, at: i32): v128 {
    const first = v128.sub<T>(v128.load(p + at), v128.load(q + at));
    return v128.add<T>(first, v128.sub<T>(v128.load(r + at), v128.load(s + at)));
  }

  @inline static add<T>(counts: v128, weight: v128, plus: v128, minus: v128): v128 {
    const term = v128.sub<T>(plus, minus);
    // Bytes cannot be multiplied, so a plan with weights has wider lanes.
    if (sizeof<T>() == 1) return v128.add<T>(counts, term);
    else return v128.add<T>(counts, v128.mul<T>(term, weight));
  }

  /** A byte for each count, which says whether it is in any interval of a list. */
  @inline static inAny<T>(first: usize, end: usize, a: v128, b: v128, c: v128, d: v128): v128 {
    let found = i8x16.splat(0);
    for (let at = first; at < end; at += INTERVAL_BYTES) {
      const within = Counts.inOne<T>(v128.load_splat<T>(at), v128.load_splat<T>(at, 4), a, b, c, d);
      found = v128.or(found, within);
    }
    return found;
  }

  @inline static inOne<T>(low: v128, more: v128, a: v128, b: v128, c: v128, d: v128): v128 {
    const first = Counts.within<T>(a, low, more);
    if (sizeof<T>() == 1) return first;
    const second = Counts.within<T>(b, low, more);
    if (sizeof<T>() == 2) return i8x16.narrow_i16x8_s(first, second);
    return i8x16.narrow_i16x8_s(
      i16x8.narrow_i32x4_s(first, second),
      i16x8.narrow_i32x4_s(Counts.within<T>(c, low, more), Counts.within<T>(d, low, more)),
    );
  }

  @inline static within<T>(counts: v128, low: v128, more: v128): v128 {
    return v128.le<T>(v128.sub<T>(counts, low), more);
  }

  @inline static lookUp<T>(table: usize, cells: usize, a: v128, b: v128, c: v128, d: v128): v128 {
    v128.store(COUNTS, a);
    v128.store(COUNTS, b, 16);
    v128.store(COUNTS, c, 32);
    v128.store(COUNTS, d, 48);
    // Past the end of a row a count can be anything.
    const last = load<i32>(table);
    for (let i = 0; i < 16; i++) {
      const count = min<u32>(load<T>(COUNTS + i * sizeof<T>()), last);
      store<u8>(LIVES + i, load<u8>(table + 2 * count + (load<u8>(cells + i) & 1), 4));
    }
    return i8x16.neg(v128.load(LIVES));
  }
}
