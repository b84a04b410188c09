import type { BinaryRule } from './table';
import type { Traits } from './traits';

/** Few programs run more rules than this by turns. */
const RULES_KEPT = 8;

/** Remembers what `make` gives for each of the rules that were last asked for. */
export function perRule<T, R extends Traits = BinaryRule>(make: (rule: R) => T): (rule: R) => T {
  const kept = new Map<string, T>();
  return (rule) => {
    if (!kept.has(rule.name)) {
      if (kept.size === RULES_KEPT) kept.delete(kept.keys().next().value!);
      kept.set(rule.name, make(rule));
    }
    return kept.get(rule.name) as T;
  };
}
