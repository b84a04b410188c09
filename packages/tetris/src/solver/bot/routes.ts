// Where the piece in play can go while time passes. The search runs on the engine's `step`, so
// kicks, gravity and the lock delay are the real ones, under any rules.
import { dropDistance } from '../../board';
import { descend } from '../../movement';
import { resolveRules } from '../../rules';
import { spinOf } from '../../scoring';
import { step } from '../../transition';
import type { ActivePiece, AnyMove, Board, Pose, Spin, State } from '../../types';
import { poseKey, spinKey } from '../keys';

/** A move of a route, linked to the one before it. */
export interface PlannedMove {
  /** The state in which the move is made. */
  readonly from: State<string>;
  readonly move: AnyMove;
  readonly previous: PlannedMove | undefined;
}

/** A resting place, and the last move before the hard drop that ends there. */
export interface Route {
  readonly pose: Pose<string>;
  readonly spin: Spin;
  readonly last: PlannedMove | undefined;
}

/** How a bot handles its piece. */
export interface Handling {
  /** The ticks that pass after each move. */
  readonly pace: number;
  /** Whether it plays for spins. It then makes a run of soft drops as one move, as players do. */
  readonly spins: boolean;
}

/** A state in which it is the bot's turn, and how it came about. */
interface Node {
  readonly state: State<string>;
  readonly last: PlannedMove | undefined;
}

// Turns come first: they need room, which gravity takes away.
const SIDEWAYS: readonly AnyMove[] = [
  { type: 'rotateCw' },
  { type: 'rotateCcw' },
  { type: 'left' },
  { type: 'right' },
];
const HALF_TURN: AnyMove = { type: 'rotate180' };
const SOFT_DROP: AnyMove = { type: 'softDrop' };

/**
 * The resting places of the active piece, or of the one that `opening` brings, each by a short
 * route. A place is listed once for each spin.
 */
export function findRoutes(
  start: State<string>,
  { pace, spins }: Handling,
  opening?: AnyMove,
): Route[] {
  const rules = resolveRules(start);
  const routes = new Map<number, Route>();
  const seen = new Set<number>();
  const nodes: Node[] = [];
  const wait = { type: 'tick', count: pace } as const;
  const inPlay = (state: State<string>) => state.board === start.board && state.active !== null;

  function record(
    active: ActivePiece<string>,
    last: PlannedMove | undefined,
    isNew: boolean,
  ): void {
    const pose = descend(rules, active, dropDistance(rules, start.board, active));
    const spin = spinOf(rules, start.board, pose);
    // A pose that is reached again is of interest only for a spin.
    if (!isNew && spin === 'none') return;
    const key = spinKey(poseKey(pose), spin);
    if (!routes.has(key)) routes.set(key, { pose, spin, last });
  }

  /** Makes a move and lets the time pass. Gives nothing if the piece has then locked. */
  function advance({ state: from, last: previous }: Node, move: AnyMove): Node | undefined {
    const moved = step(from, move);
    if (moved === from || !inPlay(moved)) return undefined;
    const isNew = !seen.has(poseKey(moved.active!));
    seen.add(poseKey(moved.active!));
    const last = { from, move, previous };
    if (move !== SOFT_DROP && (isNew || moved.active!.kick !== null)) {
      record(moved.active!, last, isNew);
    }
    if (!isNew) return undefined;
    const node = { state: moved, last };
    return spins && move === SOFT_DROP ? node : pause(node);
  }

  function pause({ state: moved, last }: Node): Node | undefined {
    const state = step(moved, wait);
    return inPlay(state) ? { state, last } : undefined;
  }

  function softDropFully(node: Node): Node | undefined {
    let lowest: Node | undefined;
    for (let next = advance(node, SOFT_DROP); next; next = advance(next, SOFT_DROP)) lowest = next;
    return spins && lowest ? pause(lowest) : lowest;
  }

  function visit(node: Node | undefined): void {
    if (node) nodes.push(node);
  }

  const origin = { state: start, last: undefined };
  if (opening) {
    visit(advance(origin, opening));
  } else {
    seen.add(poseKey(start.active!));
    record(start.active!, undefined, true);
    visit(origin);
  }
  const sideways = rules.halfTurns ? [HALF_TURN, ...SIDEWAYS] : SIDEWAYS;
  // A soft drop leads somewhere new only under an overhang, though a T can spin without one.
  const tucks = hasOverhang(start.board) || (spins && nodes[0]?.state.active!.piece === 'T');
  for (const node of nodes) {
    for (const move of sideways) visit(advance(node, move));
    if (tucks) visit(softDropFully(node));
  }
  return [...routes.values()];
}

/** The moves of a route, first to last. */
export function movesOf({ last }: Route): PlannedMove[] {
  const moves: PlannedMove[] = [];
  for (let move = last; move; move = move.previous) moves.unshift(move);
  return moves;
}

function hasOverhang(board: Board): boolean {
  return board.some((row, i) => {
    for (let x = row.indexOf('.'); i > 0 && x >= 0; x = row.indexOf('.', x + 1)) {
      if (board[i - 1]![x] !== '.') return true;
    }
    return false;
  });
}
