// The scoring style: it builds for tetrises while that is safe, and digs when it is not.
import { hasTetrominoes, resolveRules } from '../../rules';
import type { Randomizer, View } from '../../types';
import { build, survive, type Evaluation } from './evaluation';
import { fallToWall } from './follow';
import { planMoves } from './openings';
import type { PlannedMove } from './routes';
import { search } from './search';
import { frameOf, holesOf, stackOf, type Stack } from './stack';

/** The tallest stack to build on. Without a bag, the wait for an I has no bound. */
const SAFE_HEIGHT: Readonly<Record<Randomizer, number>> = { bag: 9, uniform: 7 };
/** An upright I, and what the stack may grow by before the bot can bring it down. */
const CLEARANCE = 8;
/** Beside a well, a narrower field leaves too few places for a piece. */
const BUILDING_WIDTH = 8;

/** The moves for the piece in play, if `pace` ticks pass after each. */
export function planForScore(view: View<string>, pace: number, beamWidth: number): PlannedMove[] {
  const rules = resolveRules(view);
  const frame = frameOf(rules, view.board);
  const stack = stackOf(frame, view.board);
  const evaluation = chooseEvaluation(view, stack, pace);
  const seeksPerfectClear = rules.goal?.perfectClears !== undefined;
  return planMoves(view, { pace, spins: false }, (openings, queue) =>
    search({ frame, stack, openings, queue, evaluation, beamWidth, seeksPerfectClear }),
  );
}

/** Builds for tetrises while the stack is low and has no hole, and a goal of lines is far off. */
function chooseEvaluation(view: View<string>, stack: Stack, pace: number): Evaluation {
  const { randomizer, board, lines } = view;
  const rules = resolveRules(view);
  // The shapes that it builds suit only the seven pieces, and a well keeps a board from emptying.
  if (!hasTetrominoes(rules) || rules.finiteQueue || rules.goal?.perfectClears) return survive;
  // Without a lock delay, a piece has to reach the wall before it lands.
  const fall = rules.gravityLocks ? fallToWall(view, pace) : 0;
  const safeHeight = Math.min(SAFE_HEIGHT[randomizer], rules.rows - CLEARANCE - fall);
  const isSafe = board.length <= safeHeight && rules.columns >= BUILDING_WIDTH;
  const hasTime = (rules.goal?.lines ?? Infinity) - lines > SAFE_HEIGHT.bag;
  return isSafe && hasTime && !stack.some(holesOf) ? build : survive;
}
