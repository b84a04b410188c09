import type { Player } from '@recreo/core';
import type { Action, View } from '../../types';
import { followPlans } from './follow';
import { planForScore } from './plan';

export const DEFAULT_BEAM_WIDTH = 5;

export function scoringPlayer(beamWidth: number): Player<View, Action> {
  return () => followPlans((view, pace) => planForScore(view, pace, beamWidth));
}

/**
 * The bot, for any rules. It looks through the preview, holds, and builds for tetrises while that
 * is safe. It gives one move at a time, and allows for the ticks that pass between them.
 */
export const player: Player<View, Action> = /* @__PURE__ */ scoringPlayer(DEFAULT_BEAM_WIDTH);
