import type { Player } from '@recreo/core';
import { checkOptions, checkSize } from '@recreo/core/authoring';
import type { Action, View } from '../../types';
import { followPlans } from './follow';
import { planForScore } from './plan';

/** How hard the bot thinks. */
export interface PlayerOptions {
  /** The lines of play that it keeps at each piece of the preview: 1 to 1,000, and 5 by default. */
  readonly beamWidth?: number;
}

const DEFAULT_BEAM_WIDTH = 5;
const MAX_BEAM_WIDTH = 1000;

/** A bot like `player`, with other options. */
export function createPlayer(options: PlayerOptions = {}): Player<View, Action> {
  const { beamWidth = DEFAULT_BEAM_WIDTH } = checkOptions(options, ['beamWidth']);
  const width = checkSize('beamWidth', beamWidth, MAX_BEAM_WIDTH);
  return () => followPlans((view, pace) => planForScore(view, pace, width));
}

/**
 * The bot, for any rules. It looks through the preview, holds, and builds for tetrises while that
 * is safe. It gives one move at a time, and allows for the ticks that pass between them.
 */
export const player: Player<View, Action> = () =>
  followPlans((view, pace) => planForScore(view, pace, DEFAULT_BEAM_WIDTH));
