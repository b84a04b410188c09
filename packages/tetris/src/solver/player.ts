import { createRandom, type Seed } from '@recreo/core';
import { checkChoice, checkInteger, checkOptions, checkSize } from '@recreo/core/authoring';
import type { Action, View } from '../types';
import { planForAttack, STRENGTHS } from './attack/plan';
import { followPlans } from './bot/follow';
import { planForScore } from './bot/plan';

/**
 * A `Player` for games of any pieces. Its function is declared as a method, so that a variable of
 * this type can also hold a player that knows only the seven.
 */
export type TetrisPlayer = (options: { seed: Seed }) => {
  choose(this: void, view: View<string>, actions: readonly Action[]): Action | readonly Action[];
}['choose'];

const DEFAULT_BEAM_WIDTH = 5;

function scoringPlayer(beamWidth: number): TetrisPlayer {
  return () => followPlans((view, pace) => planForScore(view, pace, beamWidth));
}

/**
 * The bot, for any rules and pieces. It looks through the preview, holds, and builds for tetrises while that
 * is safe. It gives one move at a time, and allows for the ticks that pass between them.
 */
export const player: TetrisPlayer = /* @__PURE__ */ scoringPlayer(DEFAULT_BEAM_WIDTH);

/** How the bot plays, and how hard it thinks. */
export interface PlayerOptions {
  /** `score`, the default, builds for tetrises under any rules. `attack` fights, with the seven pieces on 10 by 20. */
  readonly style?: 'score' | 'attack';
  /** For `score`: the lines of play kept at each piece of the preview, 1 to 1,000. 5 by default. */
  readonly beamWidth?: number;
  /** For `attack`: from 1, which a beginner can beat, to 10. 8 by default. */
  readonly strength?: number;
}

const MAX_BEAM_WIDTH = 1000;
const DEFAULT_STRENGTH = 8;

/** A bot like `player`, with other options. */
export function createPlayer(options: PlayerOptions = {}): TetrisPlayer {
  const { style = 'score' } = checkOptions(options, ['style', 'beamWidth', 'strength']);
  if (checkChoice('style', style, ['score', 'attack']) === 'score') {
    const { beamWidth = DEFAULT_BEAM_WIDTH } = checkOptions(options, ['style', 'beamWidth']);
    return scoringPlayer(checkSize('beamWidth', beamWidth, MAX_BEAM_WIDTH));
  }
  const { strength = DEFAULT_STRENGTH } = checkOptions(options, ['style', 'strength']);
  const effort = STRENGTHS[checkInteger('strength', strength, 1, STRENGTHS.length) - 1]!;
  return ({ seed }) => {
    const random = createRandom(seed);
    return followPlans((view, pace) => planForAttack(view, pace, effort, random), true);
  };
}
