// Boards are tried from the smallest up. The first that fails is then cut down for as long as it
// goes on failing, so that a student can trace the fault by hand.
import { createRandom, GameError } from '@recreo/core';
import {
  checkChoice,
  checkInteger,
  checkOptions,
  checkSeed,
  copyJson,
  isRecord,
  show,
} from '@recreo/core/authoring';
import type { Board } from '../types';
import { boardsToTry, smallerBoards } from './boards';
import { CASES_ON, dealCases, describe, type Case } from './cases';
import type {
  ExerciseOptions,
  ExerciseReport,
  Failure,
  FunctionName,
  FunctionReport,
} from './types';

const SPANISH_NAMES: Readonly<Record<FunctionName, string>> = {
  initialize: 'inicializarJuego',
  getBlock: 'obtenerBloque',
  largestBlock: 'obtenerBloqueMasGrande',
  points: 'puntosAGenerar',
  sortBlock: 'ordenarBloque',
  removeBlock: 'eliminarBloque',
};

/** The six functions, in the order of the exercise. */
export const FUNCTION_NAMES = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(SPANISH_NAMES) as FunctionName[],
);

const DEFAULT_BOARDS = 100;
const MAX_BOARDS = 100_000;

type Call = (args: readonly unknown[]) => unknown;

/**
 * Checks the six functions of a module or an object, under their English or Spanish names. It
 * calls them directly, so it does not return if one of them does not.
 */
export function checkExercise(implementation: object, options?: ExerciseOptions): ExerciseReport {
  const reports = FUNCTION_NAMES.map(
    (name) => [name, checkFunction(implementation, name, options)] as const,
  );
  return {
    passed: reports.every(([, { passed }]) => passed),
    functions: Object.fromEntries(reports) as ExerciseReport['functions'],
  };
}

/** `checkExercise` for one function. */
export function checkFunction(
  implementation: object,
  name: FunctionName,
  options: ExerciseOptions = {},
): FunctionReport {
  checkChoice('name', name, FUNCTION_NAMES, 'invalid-argument');
  const given = checkOptions(options, ['seed', 'boards']);
  const seed = checkSeed(given.seed ?? 0);
  const count = checkInteger('boards', given.boards ?? DEFAULT_BOARDS, 0, MAX_BOARDS);
  const call = findFunction(implementation, name);
  if (!call) return failed({ message: `There is no function ${name} or ${SPANISH_NAMES[name]}.` });

  if (name === 'initialize') {
    const cases = dealCases(createRandom(seed).int(1000));
    const failure = firstFailure(name, call, cases);
    return failure ? failed(failure) : { passed: true, cases: cases.length };
  }
  let tried = 0;
  const failureOn = (board: Board) => {
    const cases = CASES_ON[name](board);
    tried += cases.length;
    const failure = firstFailure(name, call, cases);
    return failure && { board: [...board], ...failure };
  };
  const failure = findFirst(boardsToTry(seed, count), failureOn);
  return failure ? failed(shrink(failure, failureOn)) : { passed: true, cases: tried };
}

const failed = (failure: Failure): FunctionReport => ({ passed: false, failure });

function findFunction(implementation: unknown, name: FunctionName): Call | undefined {
  if (!isRecord(implementation) && typeof implementation !== 'function') {
    const message = `Expected a module or an object of functions, not ${show(implementation)}.`;
    throw new GameError('invalid-argument', message);
  }
  const members = implementation as Readonly<Record<string, unknown>>;
  const found = members[name] ?? members[SPANISH_NAMES[name]];
  if (typeof found !== 'function') return undefined;
  return (args): unknown => Reflect.apply(found, implementation, args);
}

function firstFailure(name: string, call: Call, cases: readonly Case[]): Failure | undefined {
  return findFirst(cases, (one) => {
    const message = faultIn(call, one);
    if (message === undefined) return undefined;
    return { call: `${name}(${one.args.map((arg) => describe(arg)).join(', ')})`, message };
  });
}

function faultIn(call: Call, { args, judge }: Case): string | undefined {
  const copies = copyJson(args);
  try {
    const answer = call(copies);
    const expected = judge(answer);
    if (expected !== undefined) return `Expected ${expected}, but got ${describe(answer)}.`;
    return JSON.stringify(copies) === JSON.stringify(args)
      ? undefined
      : 'It changed its arguments.';
  } catch (error) {
    return `It threw ${error instanceof Error ? String(error) : describe(error)}`;
  }
}

function shrink<Found extends { readonly board: Board }>(
  failure: Found,
  failureOn: (board: Board) => Found | undefined,
): Found {
  for (;;) {
    const smaller = findFirst(smallerBoards(failure.board), failureOn);
    if (!smaller) return failure;
    failure = smaller;
  }
}

function findFirst<Item, Found>(
  items: Iterable<Item>,
  test: (item: Item) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = test(item);
    if (found) return found;
  }
  return undefined;
}
