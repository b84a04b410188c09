import { rowTime, TICK } from '../../gravity';
import { resolveRules, type GameRules } from '../../rules';
import type { Action, State, View } from '../../types';
import { poseKey } from '../keys';
import type { PlannedMove } from './routes';

/** Gives the moves for the piece in play, if `pace` ticks pass after each. There is at least one. */
type Planner = (view: View<string>, pace: number) => PlannedMove[];

/** The longest wait between two moves that the bot plans for, in ticks. */
const MAX_PACE = 60;

/**
 * Plays one game, a move at a time, and plans again whenever the game is not as foreseen. Where a
 * variant is too fast to steer a piece that way, it gives all the piece's moves at once. It waits out a
 * delay a tick at a time.
 * A bot that `attacks` always gives a run of soft drops at once, and plans again when garbage comes.
 */
export function followPlans(
  makePlan: Planner,
  attacks = false,
): (view: View<string>) => Action | Action[] {
  let plan: PlannedMove[] = [];
  let pace = 0;
  let attacksSeen = 0;
  /** The time of the last move, unless it was a hard drop: a wait between pieces says nothing of the pace. */
  let movedAt: number | undefined;
  return (view) => {
    if (view.active === null) {
      movedAt = undefined;
      return view.delay ? { type: 'tick' } : [];
    }
    if (movedAt !== undefined) pace = Math.min(Math.max(view.ticks - movedAt, 0), MAX_PACE);
    if (view.variant && isTooFast(view, pace)) {
      plan = [];
      movedAt = undefined;
      return makePlan(view, 0).map(({ move }) => ({ type: move.type }));
    }
    const waiting = view.incoming?.length ?? 0;
    if (attacks && waiting > attacksSeen) plan = [];
    attacksSeen = waiting;
    if (!plan[0] || !isAsForeseen(view, plan[0].from)) plan = makePlan(view, pace);
    const { type } = plan.shift()!.move;
    movedAt = type === 'hardDrop' ? undefined : view.ticks;
    if (type !== 'softDrop' || !attacks) return { type };
    // A route never ends in a soft drop.
    const more = plan.findIndex(({ move }) => move.type !== type);
    return [{ type }, ...plan.splice(0, more).map(() => ({ type }))];
  };
}

function isAsForeseen({ active, held, board }: View<string>, foreseen: State<string>): boolean {
  return (
    active!.piece === foreseen.active!.piece &&
    poseKey(active!) === poseKey(foreseen.active!) &&
    held === foreseen.held &&
    board.length === foreseen.board.length &&
    board.every((row, i) => row === foreseen.board[i])
  );
}

/** From the spawn: a turn, then the shifts. */
const movesToWall = ({ columns }: GameRules) => Math.ceil(columns / 2);

/** The rows that a piece falls on its way to a wall. */
export function fallToWall(view: View<string>, pace: number): number {
  const rules = resolveRules(view);
  return (movesToWall(rules) * pace * TICK) / rowTime(rules, view.level);
}

/** Whether a piece would lock before it reached a wall. */
function isTooFast(view: View<string>, pace: number): boolean {
  const rules = resolveRules(view);
  const canSlide =
    !rules.gravityLocks &&
    pace < (rules.lockDelay ?? Infinity) &&
    2 * movesToWall(rules) <= (rules.restarts ?? Infinity);
  return !canSlide && fallToWall(view, pace) > Math.max(0, rules.rows - view.board.length - 2);
}
