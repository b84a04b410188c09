import { compileWasm, type WasmInstance, type WasmProgram } from '@recreo/core/authoring';
import type { Rule } from '../rule';
import { toCircuit, type Circuit } from './circuit';

/** Few programs run more rules than this by turns. */
const RULES_KEPT = 8;

/** Remembers what `make` gives for each of the rules that were last asked for. */
export function perRule<T>(make: (rule: Rule) => T): (rule: Rule) => T {
  const kept = new Map<string, T>();
  return (rule) => {
    if (!kept.has(rule.name)) {
      if (kept.size === RULES_KEPT) kept.delete(kept.keys().next().value!);
      kept.set(rule.name, make(rule));
    }
    return kept.get(rule.name) as T;
  };
}

export const circuitOf = /* @__PURE__ */ perRule(toCircuit);

/** WebAssembly memory grows by pages. */
export const PAGE_BYTES = 65_536;

/** Starts an instance with a page of memory. */
export type Program<Exports> = (imports?: object) => WasmInstance<Exports>;

/**
 * Joins a module from assembly/ to the kernel that it imports as `rule`, which `write` makes for
 * each rule. Nothing is compiled until it is asked for, and without WebAssembly SIMD there is none.
 */
export function withKernel<Exports>(
  base64: string,
  write: (circuit: Circuit) => Uint8Array,
): (rule: Rule) => Program<Exports> | undefined {
  let compiled: { main: WasmProgram<Exports> | undefined } | undefined;
  return perRule((rule) => {
    const { main } = (compiled ??= { main: compileWasm<Exports>(base64) });
    const kernel = main && compileWasm<object>(write(circuitOf(rule)));
    if (!kernel) return undefined;
    return (imports) => {
      const { memory, exports } = kernel(PAGE_BYTES);
      return main(memory, { ...imports, rule: exports });
    };
  });
}
