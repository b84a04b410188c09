import { againstBackground, countingOf } from '../counts/counting';
import { createCounter } from '../counts/stepper';
import { perRule } from '../rules/per-rule';
import type { RangeRule } from '../rules/range';
import type { BinaryRule } from '../rules/table';
import { isBounded, type Surface } from '../surface';
import type { Universe } from '../universe';
import { createWindowed } from '../windowed/windowed';

type CountedRule = BinaryRule | RangeRule;

const countingFor = (rule: CountedRule) =>
  rule.kind === 'range' ? rule.counting : countingOf(rule);

const literalStepper = /* @__PURE__ */ perRule((rule: CountedRule) =>
  createCounter([countingFor(rule)]),
);

const backgroundStepper = /* @__PURE__ */ perRule((rule: CountedRule) =>
  createCounter(againstBackground(countingFor(rule))),
);

/** An empty universe for Larger than Life, or for a rule of eight neighbours where tiles cannot run it. */
export function createCounted(
  rule: CountedRule,
  surface: Surface | undefined,
  maxMemory: number,
): Universe {
  const stepper =
    rule.hasB0 && !isBounded(surface) ? backgroundStepper(rule) : literalStepper(rule);
  return createWindowed(rule, surface, maxMemory, stepper);
}
