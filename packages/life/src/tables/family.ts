import { GameError } from '@recreo/core';
import { planesFor } from '../bits';
import { unknownRule, type UnknownRule } from '../rules/unknown';
import type { Surface } from '../surface';
import { Pool } from '../tree/pool';
import { emptyTree } from '../tree/tree';
import type { Universe } from '../universe';
import { createPlainStepper, type Stepper } from '../windowed/stepper';
import { createWindowed } from '../windowed/windowed';
import { builtInTable } from './built-in';
import { nextState, offsetsOf } from './decisions';
import { TablePlane } from './plane';
import { RULE_NAME, type TableRule } from './rule-file';

/** A built-in table, or else a rule that waits for its file, if this could be the name of one. */
export function parseTableName(text: string): TableRule | UnknownRule | undefined {
  const isName = RULE_NAME.test(text) && /[a-z]/i.test(text);
  return builtInTable(text) ?? (isName ? unknownRule(text) : undefined);
}

export const missingFile = (name: string): GameError =>
  new GameError(
    'unsupported',
    `The rule ${name} is not built in. It needs its file, ${name}.rule.`,
  );

export function createTableUniverse(
  rule: TableRule,
  surface: Surface | undefined,
  maxMemory: number,
): Universe {
  if (surface || rule.hasB0) return createWindowed(rule, surface, maxMemory, createStepper(rule));
  return new TablePlane(rule, emptyTree(new Pool(planesFor(rule.states))), maxMemory);
}

/** About the nanoseconds that a cell takes for each input of its tree. */
const WORK_AN_INPUT = 2;

function createStepper({ decisions, hasB0 }: TableRule): Stepper {
  const work = WORK_AN_INPUT * decisions.inputs.length;
  const traits = { range: 1, reach: hasB0 ? Infinity : 1, work };
  return createPlainStepper(traits, ({ cells, from, to, stride }, { left, top, right, bottom }) => {
    const offsets = offsetsOf(decisions, stride);
    for (let y = top; y < bottom; y++) {
      for (let at = y * stride + left; at < y * stride + right; at++) {
        cells[to + at] = nextState(decisions, offsets, cells, from + at);
      }
    }
  });
}
