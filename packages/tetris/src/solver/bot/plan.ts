import { ROWS } from '../../board';
import { rowTime, RULE_SETS, TICK } from '../../rules';
import { step } from '../../transition';
import type { Randomizer, View } from '../../types';
import { sample } from '../sample';
import { build } from './build';
import { findRoutes, legsOf, type Leg } from './routes';
import { search, type Opening } from './search';
import { holesOf, stackOf, type Stack } from './stack';
import type { Style } from './style';
import { survive } from './survive';

/** The tallest stack to build on. Without a bag, the wait for an I has no bound. */
const SAFE_HEIGHT: Readonly<Record<Randomizer, number>> = { bag: 9, uniform: 7 };
/** From the spawn: a turn and four shifts. */
const MOVES_TO_WALL = 5;
/** An upright I, and what the stack may grow by before the bot can bring it down. */
const CLEARANCE = 8;

/** The moves for the piece in play, if `pace` ticks pass after each. There is at least one. */
export function makePlan(view: View, pace: number, beamWidth: number): Leg[] {
  const { active, board, hold, held, preview } = view;
  // No choice depends on the pieces that this makes up.
  const state = sample(view, 0);
  const stack = stackOf(board);
  // While the hold is empty, the next piece is as good as held: either of the two can go first.
  const borrows = hold !== 'off' && held === null;
  const openings: Opening[] = [
    { routes: findRoutes(state, pace), spare: borrows ? preview[0]! : held },
    { routes: findRoutes(state, pace, { type: 'hold' }), spare: active!.piece },
  ];
  const queue = preview.slice(borrows ? 1 : 0);
  const style = chooseStyle(view, stack, pace);
  const route = search({ stack, openings, queue, style, beamWidth });

  const { last } = route;
  const from = last ? step(step(last.from, last.move), { type: 'tick', count: pace }) : state;
  // Gravity may lock the piece before the drop is due.
  if (from.board !== state.board) return legsOf(route);
  return [...legsOf(route), { from, move: { type: 'hardDrop' }, previous: last }];
}

/** Builds for tetrises while the stack is low and has no hole. */
function chooseStyle(
  { rules: name, randomizer, level, board }: View,
  stack: Stack,
  pace: number,
): Style {
  const rules = RULE_SETS[name];
  // Without a lock delay, a piece has to reach the wall before it lands.
  const fall = rules.gravityLocks ? (MOVES_TO_WALL * pace * TICK) / rowTime(rules, level) : 0;
  const safeHeight = Math.min(SAFE_HEIGHT[randomizer], ROWS - CLEARANCE - fall);
  return board.length <= safeHeight && !stack.some(holesOf) ? build : survive;
}
