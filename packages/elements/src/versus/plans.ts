// The bot's side of a match, played from plans that take time to make. Nothing but its own moves
// changes its field, so a plan can be made for the tick at which it is expected to be ready.
import type { Action, AnyMove, Board, View } from '@recreo/tetris';
import { predict } from '@recreo/tetris/predict';
import type { engine, Side, SideView } from '@recreo/tetris/versus';
import type { Controller } from '../types';

/** The moves that place one piece. */
export interface Plan {
  /** The moves of each turn. */
  readonly turns: readonly (readonly AnyMove[])[];
  /** The ticks before each turn. */
  readonly pace: number;
  /** The tick for which it was made. It may work at another, if gravity allows. */
  readonly start: number;
  /** The stack that it leaves. */
  readonly board: Board;
}

export interface PlanRequest {
  readonly seen: SideView;
  /** The ticks that the answer is expected to take. */
  readonly lead: number;
}

export type Planner = (request: PlanRequest) => Plan;

/** The next plan may take somewhat longer than the last did. */
const LEAD_MARGIN = 1.25;

/** The moves of a turn, and the wait until the next. */
export const actionsOfTurn = (moves: readonly AnyMove[], pace: number): Action[] => [
  ...moves,
  { type: 'tick', count: pace },
];

function worksFrom(seen: View, { turns, pace, board }: Plan): boolean {
  const actions = turns.flatMap((moves) => actionsOfTurn(moves, pace));
  const after = actions.reduce((now, action) => predict(now, action).state, seen);
  return after.board.join() === board.join();
}

/** Plays a side until the returned function is called. The match never waits for `think`. */
export function followPlans(
  controller: Controller<typeof engine>,
  side: Side,
  think: (request: PlanRequest) => Promise<Plan>,
): () => void {
  const game = () => controller.view.players[side];
  /** Counts the games, so that a plan is not used in another than its own. */
  let deal = 0;
  /** The plan in hand, the number of its next turn, and the tick at which that is due. */
  let current: { plan: Plan; turn: number; due: number } | undefined;
  let isThinking = false;
  let lead = 0;

  async function ask(): Promise<void> {
    const asked = deal;
    const seen = game();
    isThinking = true;
    const plan = await think({ seen, lead });
    isThinking = false;
    if (deal !== asked) return;
    lead = Math.max(0, Math.ceil((game().ticks - seen.ticks) * LEAD_MARGIN));
    current = { plan, turn: 0, due: seen.ticks + plan.pace };
  }

  function playDueTurn(): void {
    const { ticks } = game();
    if (!current || ticks < current.due) return;
    const { plan, turn } = current;
    if (turn === 0 && !worksFrom(game(), plan)) {
      if (ticks >= plan.start) current = undefined;
      return;
    }
    const isLast = turn + 1 >= plan.turns.length;
    current = isLast ? undefined : { plan, turn: turn + 1, due: ticks + plan.pace };
    for (const { type } of plan.turns[turn] ?? []) controller.dispatch({ type, player: side });
  }

  const stops = [
    controller.beforeTick(() => {
      // The bot of `autoplay` plays both sides.
      if (controller.bot) return;
      playDueTurn();
      // In a room, garbage rises a moment before its hole is known.
      const isKnown = game().board.every((row) => row.includes('.'));
      if (!current && !isThinking && isKnown) void ask();
    }),
    controller.subscribe(({ cause }) => {
      if (cause === 'start') deal++;
      if (cause === 'start' || cause === 'jump' || controller.bot) current = undefined;
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
