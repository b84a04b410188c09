import type { Player } from '@recreo/core';
import { checkOptions, checkSize } from '@recreo/core/authoring';
import type { Action, State, View } from '../../types';
import { makePlan } from './plan';
import { poseKey, type Leg } from './routes';

/** How hard the bot thinks. */
export interface PlayerOptions {
  /** The lines of play that it keeps at each piece of the preview: 1 to 1,000, and 5 by default. */
  readonly beamWidth?: number;
}

const DEFAULT_BEAM_WIDTH = 5;
const MAX_BEAM_WIDTH = 1000;
/** The longest wait between two moves that the bot plans for, in ticks. */
const MAX_PACE = 60;

/** A bot like `player`, with other options. */
export function createPlayer(options: PlayerOptions = {}): Player<View, Action> {
  const { beamWidth = DEFAULT_BEAM_WIDTH } = checkOptions(options, ['beamWidth']);
  const width = checkSize('beamWidth', beamWidth, MAX_BEAM_WIDTH);
  return () => startGame(width);
}

/**
 * The bot, for either rule set. It looks through the preview, holds, and builds for tetrises while
 * that is safe. It gives one move at a time, and allows for the ticks that pass between them.
 */
export const player: Player<View, Action> = () => startGame(DEFAULT_BEAM_WIDTH);

function startGame(beamWidth: number): (view: View) => Action | Action[] {
  let plan: Leg[] = [];
  let pace = 0;
  /** The time of the last move, unless it was a hard drop: a wait between pieces is no guide. */
  let movedAt: number | undefined;
  return (view) => {
    if (view.active === null) return [];
    if (movedAt !== undefined) pace = Math.min(Math.max(view.ticks - movedAt, 0), MAX_PACE);
    if (!plan[0] || !isAsForeseen(view, plan[0].from)) plan = makePlan(view, pace, beamWidth);
    const { type } = plan.shift()!.move;
    movedAt = type === 'hardDrop' ? undefined : view.ticks;
    return { type };
  };
}

function isAsForeseen({ active, held, board }: View, foreseen: State): boolean {
  return (
    active!.piece === foreseen.active!.piece &&
    poseKey(active!) === poseKey(foreseen.active!) &&
    held === foreseen.held &&
    board.length === foreseen.board.length &&
    board.every((row, i) => row === foreseen.board[i])
  );
}
