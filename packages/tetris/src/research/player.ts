import { GameError, type Player } from '@recreo/core';
import { PIECES } from '../pieces';
import { createFastSimulator } from '../solver/research/fast-simulator';
import type { Features } from '../solver/research/features';
import { listWeights } from '../solver/research/game';
import { drop, tryMove, weigh } from '../solver/research/plain-simulator';
import type { Simulator } from '../solver/research/simulator';
import { WEIGHTS, type Weights } from '../solver/research/weights';
import { dropsOf, findDrop } from './drops';
import type { Action, View } from './types';

/** The features of the board that a listed action would leave. */
export function features({ rows, piece }: View, action: Action): Features {
  const found = findDrop(piece, action);
  const outcome = found && tryMove(rows, found.move);
  if (outcome) return outcome.features;
  throw new GameError('invalid-action', `The ${piece} cannot be dropped there.`);
}

/** The player of `playResearchGame`: it takes the drop with the highest weighted sum of features. */
export function createPlayer(weights: Weights): Player<View, Action> {
  const list = listWeights(weights);
  return () => {
    const simulator = createFastSimulator();
    return (view, actions) => {
      if (view.rows.every((row) => row === 0)) simulator?.start(view.rows.length, list);
      if (actions.length === 0) return [];
      // The fast simulator knows only a board that it has built itself.
      if (simulator && shows(simulator, view.rows)) return askSimulator(simulator, view);
      const scores = actions.map((action) => weigh(features(view, action), list));
      return actions[scores.indexOf(Math.max(...scores))]!;
    };
  };
}

/** The player with `WEIGHTS.recreo`. */
export const player: Player<View, Action> = (options) => createPlayer(WEIGHTS.recreo)(options);

/** It plays on a board of its own, so its move is the one that leaves the same board. */
function askSimulator(simulator: Simulator, { rows, piece }: View): Action {
  simulator.play(PIECES.indexOf(piece));
  return dropsOf(piece).find(({ move }) => {
    const dropped = drop(rows, move);
    return dropped && shows(simulator, dropped.rows);
  })!.action;
}

const shows = (simulator: Simulator, rows: readonly number[]) =>
  rows.every((row, y) => row === simulator.row(y));
