// HashLife under a rule table: in WebAssembly SIMD where that can run, or else in plain TypeScript.
import { compileWasm, type WasmProgram } from '@recreo/core/authoring';
import { ifRoom } from '../allocate';
import { planesFor } from '../bits';
import { wasm } from '../generated/tables';
import { poolOf } from '../plane/hashlife';
import { createPlainHashLife, type HashLife } from '../plane/plain-hashlife';
import { createTables, LEAF_SIDE, Pool } from '../tree/pool';
import { nextState, offsetsOf } from './decisions';
import type { TableRule } from './rule-file';
import { Store, type Exports } from './store';

/**
 * A browser has room for only about a hundred WebAssembly memories, so only the latest few small
 * pools keep their stores, which hold nothing that cannot be worked out again.
 */
const MAX_SMALL_STORES = 4;
const SMALL_RECORDS = 200_000;

const stores = /* @__PURE__ */ new WeakMap<Pool, Store>();
const smallPools = /* @__PURE__ */ new Set<Pool>();

let compiled: { readonly program: WasmProgram<Exports> | undefined } | undefined;

/** An empty pool in which trees can leap under `rule`. */
export const createTablePool = (rule: TableRule): Pool =>
  poolOf(startSimd(rule) ?? startPlain(rule));

function startSimd({ states, decisions }: TableRule): HashLife | undefined {
  const { program } = (compiled ??= { program: compileWasm<Exports>(wasm) });
  if (!program) return undefined;
  const planes = planesFor(states);
  const tables = createTables(planes);
  const size = () => tables.size() + (stores.get(pool)?.size ?? 0);
  const pool: Pool = new Pool(planes, { ...tables, size });

  function load(): Store {
    if (stores.has(pool)) return stores.get(pool)!;
    const [oldest] = smallPools;
    if (smallPools.size >= MAX_SMALL_STORES) unload(oldest!);
    const store = new Store(program!, decisions, pool);
    stores.set(pool, store);
    smallPools.add(pool);
    return store;
  }

  const advance: HashLife['advance'] = (...leap) => {
    const outcome = load().advance(...leap);
    // The list must not keep a large pool alive after its states have gone.
    if (pool.size > SMALL_RECORDS) smallPools.delete(pool);
    return outcome;
  };
  return ifRoom(load) && { pool, advance, unload: () => unload(pool) };
}

function unload(pool: Pool): void {
  smallPools.delete(pool);
  stores.delete(pool);
}

function startPlain({ states, decisions }: TableRule): HashLife {
  const side = 2 * LEAF_SIDE;
  const offsets = offsetsOf(decisions, side);
  const cells = new Uint8Array(side * side);
  return createPlainHashLife(planesFor(states), (planes) => {
    cells.fill(0);
    planes.forEach((rows, plane) => {
      for (let i = 0; i < cells.length; i++) cells[i]! |= ((rows[i >> 5]! >> i) & 1) << plane;
      rows.fill(0);
    });
    for (let i = side + 1; i < cells.length - side - 1; i++) {
      const state = nextState(decisions, offsets, cells, i);
      for (let plane = 0; state >> plane; plane++)
        planes[plane]![i >> 5]! |= ((state >> plane) & 1) << i;
    }
  });
}
