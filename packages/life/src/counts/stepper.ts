import { compileWasm, type WasmInstance, type WasmProgram } from '@recreo/core/authoring';
import { growTo, ifRoom, isOversized, PAGE_BYTES } from '../allocate';
import { wasm } from '../generated/counts';
import { NOWHERE, type Rect } from '../windowed/rect';
import type { Frame, Stepper } from '../windowed/stepper';
import { fillCenter, orientationsOf, reachOf, type Counting } from './counting';
import { createPlainCounter } from './plain-stepper';
import { writePlan } from './plan';
import { termsOf } from './terms';

/** What assembly/counts exports. */
interface Exports {
  layOut(plan: number, work: number, width: number): number;
  step(
    plan: number,
    work: number,
    from: number,
    to: number,
    stride: number,
    width: number,
    height: number,
    parity: number,
  ): number;
}

/** Where the plans start, clear of the module's own data. The cells follow, and then rows of work. */
const PLANS_AT = 4096;

const EVERY_CELL = -1;

/** A plan, and where it goes. */
interface Plan {
  readonly address: number;
  readonly words: Int32Array;
}

/** The memory in which every rule runs, for one window at a time. */
class Counter {
  private instance: WasmInstance<Exports>;
  private loaded: readonly Plan[] | undefined;
  /** The module's own data, and where the cells and the rows of work start. */
  private data = new Int32Array(0);
  private cellsAt = 0;
  private workAt = 0;

  constructor(private readonly program: WasmProgram<Exports>) {
    this.instance = program(PAGE_BYTES);
  }

  reserve(plans: readonly Plan[], stride: number, rows: number): Uint8Array {
    const last = plans.at(-1)!;
    this.cellsAt = 64 * Math.ceil((last.address + last.words.byteLength) / 64);
    this.workAt = this.cellsAt + stride * rows;
    this.load(plans, this.cellsAt);
    const { exports, memory } = this.instance;
    const bytes =
      this.workAt + Math.max(...plans.map(({ address }) => exports.layOut(address, 0, stride)));
    if (isOversized(memory, bytes)) {
      this.instance = ifRoom(() => this.program(PAGE_BYTES)) ?? this.instance;
      this.loaded = undefined;
    }
    const buffer = this.load(plans, bytes);
    this.data = new Int32Array(buffer, 0, PLANS_AT / 4);
    return new Uint8Array(buffer, this.cellsAt, stride * rows).fill(0);
  }

  /** A triangular rule has a second plan, which goes over the cells where x + y is odd. */
  step(plans: readonly Plan[], frame: Frame, region: Rect): Rect {
    const { from, to, stride } = frame;
    const { data, workAt } = this;
    const { exports } = this.instance;
    const { left, top } = region;
    const corner = this.cellsAt + top * stride + left;
    const width = region.right - left;
    const height = region.bottom - top;
    let parity = EVERY_CELL;
    let at = 0;
    for (const { address } of plans) {
      at =
        exports.step(address, workAt, corner + from, corner + to, stride, width, height, parity) >>
        2;
      parity = (frame.parity + left + top + 1) & 1;
    }
    if (data[at] === data[at + 2]) return NOWHERE;
    return {
      left: left + data[at]!,
      top: top + data[at + 1]!,
      right: left + data[at + 2]!,
      bottom: top + data[at + 3]!,
    };
  }

  /** Makes sure of the plans, and of at least so many bytes. */
  private load(plans: readonly Plan[], bytes: number): ArrayBuffer {
    const { memory } = this.instance;
    growTo(memory, bytes);
    if (this.loaded !== plans) {
      for (const { address, words } of plans) new Int32Array(memory.buffer).set(words, address / 4);
    }
    this.loaded = plans;
    return memory.buffer;
  }
}

let started: { counter: Counter | undefined } | undefined;

function startCounter(): Counter | undefined {
  const program = compileWasm<Exports>(wasm);
  return program && ifRoom(() => new Counter(program));
}

/** A stepper that runs `countings` in turn, the first in even generations. They share a neighbourhood. */
export function createCounter(countings: readonly Counting[]): Stepper {
  const phases = countings.map(fillCenter);
  const first = phases[0]!;
  const shapes = orientationsOf(first).map((weights) => termsOf(weights, 2 * first.range + 1));
  let end = PLANS_AT;
  const passes = phases.map((phase) =>
    shapes.map((terms) => {
      const plan = { address: end, ...writePlan(phase, terms, end) };
      end += plan.words.byteLength;
      return plan;
    }),
  );
  const plans = passes.flat();
  const work = shapes.length * Math.max(...plans.map((plan) => plan.work));
  const traits = {
    range: first.range,
    reach: Math.max(...phases.map(reachOf)),
    work,
    alternates: phases.length > 1,
    isTriangular: shapes.length > 1,
  };

  const { counter } = (started ??= { counter: startCounter() });
  if (!counter) return createPlainCounter(phases, traits);
  return {
    ...traits,
    reserve: (stride, rows) => counter.reserve(plans, stride, rows),
    step: (frame, region) => counter.step(passes.at(frame.isOdd ? -1 : 0)!, frame, region),
  };
}
