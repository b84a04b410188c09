import { rowTime, TICK } from '../../gravity';
import { resolveRules, type RuleSet } from '../../rules';
import { step } from '../../transition';
import type { Randomizer, State, View } from '../../types';
import { sample } from '../sample';
import { build } from './build';
import { findRoutes, movesOf, type PlannedMove, type Route } from './routes';
import { search, type Opening } from './search';
import { frameOf, holesOf, stackOf, type Stack } from './stack';
import type { Style } from './style';
import { survive } from './survive';

/** Gives the moves for the piece in play, if `pace` ticks pass after each. There is at least one. */
export type Planner = (view: View, pace: number) => PlannedMove[];

/** The tallest stack to build on. Without a bag, the wait for an I has no bound. */
const SAFE_HEIGHT: Readonly<Record<Randomizer, number>> = { bag: 9, uniform: 7 };
/** An upright I, and what the stack may grow by before the bot can bring it down. */
const CLEARANCE = 8;
/** Beside a well, a narrower field leaves too few places for a piece. */
const BUILDING_WIDTH = 8;

/** The planner of the style `score`: it builds for tetrises while that is safe. */
export function planForScore(view: View, pace: number, beamWidth: number): PlannedMove[] {
  const { active, board, hold, held, preview } = view;
  // No choice depends on the pieces that this makes up.
  const state = sample(view, 0);
  // While the hold is empty, the next piece is as good as held: either of the two can go first.
  const borrows = hold !== 'off' && held === null;
  if (borrows && preview.length === 0) return fillHold(state);

  const frame = frameOf(resolveRules(view), board);
  const stack = stackOf(frame, board);
  const openings: Opening[] = [
    { routes: findRoutes(state, pace), spare: borrows ? preview[0]! : held },
    { routes: findRoutes(state, pace, { type: 'hold' }), spare: active!.piece },
  ];
  const queue = preview.slice(borrows ? 1 : 0);
  const style = chooseStyle(view, stack, pace);
  return finish(state, search({ frame, stack, openings, queue, style, beamWidth }), pace);
}

/** With no preview, the piece that an empty hold would bring is unknown. It costs nothing to look. */
export const fillHold = (from: State): PlannedMove[] => [
  { from, move: { type: 'hold' }, previous: undefined },
];

/** The moves of a route, and the hard drop that ends it. */
export function finish(start: State, route: Route, pace: number): PlannedMove[] {
  const { last } = route;
  const from = last ? step(step(last.from, last.move), { type: 'tick', count: pace }) : start;
  // Gravity may lock the piece, or the time run out, before the drop is due.
  if (from.board !== start.board || from.active === null) return movesOf(route);
  return [...movesOf(route), { from, move: { type: 'hardDrop' }, previous: last }];
}

/** Whether a piece would lock before it reached a wall, with `pace` ticks after each move. */
export function isTooFast(view: View, pace: number): boolean {
  const rules = resolveRules(view);
  const canSlide =
    !rules.gravityLocks &&
    pace < (rules.lockDelay ?? Infinity) &&
    2 * movesToWall(rules) <= (rules.restarts ?? Infinity);
  return !canSlide && fallToWall(view, pace) > Math.max(0, rules.rows - view.board.length - 2);
}

/** Builds for tetrises while the stack is low and has no hole, and a goal of lines is far off. */
function chooseStyle(view: View, stack: Stack, pace: number): Style {
  const { randomizer, board, lines } = view;
  const rules = resolveRules(view);
  // Without a lock delay, a piece has to reach the wall before it lands.
  const fall = rules.gravityLocks ? fallToWall(view, pace) : 0;
  const safeHeight = Math.min(SAFE_HEIGHT[randomizer], rules.rows - CLEARANCE - fall);
  const isSafe = board.length <= safeHeight && rules.columns >= BUILDING_WIDTH;
  const hasTime = (rules.goal?.lines ?? Infinity) - lines > SAFE_HEIGHT.bag;
  return isSafe && hasTime && !stack.some(holesOf) ? build : survive;
}

/** From the spawn: a turn, then the shifts. */
const movesToWall = ({ columns }: RuleSet) => Math.ceil(columns / 2);

/** The rows that a piece falls on its way to a wall. */
function fallToWall(view: View, pace: number): number {
  const rules = resolveRules(view);
  return (movesToWall(rules) * pace * TICK) / rowTime(rules, view.level);
}
