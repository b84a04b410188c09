// The attacking style. The engine's own `step` finds the routes of the piece in play, at the real
// pace, and the search in `assembly/attack` looks on from each of them through the preview.
import { GameError, type Random } from '@recreo/core';
import { COLUMNS, ROWS } from '../../board';
import { shapeOf } from '../../pieces';
import { hasTetrominoes, resolveRules, type GameRules } from '../../rules';
import type { Spin, Turns, View } from '../../types';
import { planMoves } from '../bot/openings';
import type { PlannedMove } from '../bot/routes';
import { MAX_HEIGHT, MAX_SHIFTS, toColumns } from '../geometry';
import { codeOf, Kernel } from './kernel';
import { NETWORK } from './network';

/** How well to play. */
export interface Strength {
  /** The most pieces to look through. */
  readonly layers: number;
  /** The lines of play to keep at each. */
  readonly width: number;
  /** Up to this many rows of attack are added at random to the worth of each first move. */
  readonly noise: number;
}

/** From 1 up. The weakest misjudge their moves, since even a bot that looks at one piece lasts long. */
export const STRENGTHS: readonly Strength[] = [
  { layers: 1, width: 1, noise: 6 },
  { layers: 1, width: 1, noise: 3 },
  { layers: 1, width: 1, noise: 0 },
  { layers: 2, width: 4, noise: 0 },
  { layers: 4, width: 6, noise: 0 },
  { layers: 8, width: 16, noise: 0 },
  { layers: 8, width: 50, noise: 0 },
  { layers: 8, width: 160, noise: 0 },
  { layers: 8, width: 800, noise: 0 },
  { layers: 8, width: 4000, noise: 0 },
];

/** In a match the bot leaves this many rows free, for an attack that has not been sent yet. */
const MATCH_MARGIN = 5;

const SPINS: readonly Spin[] = ['none', 'mini', 'full'];

declare function atob(base64: string): string;

let sharedKernel: Kernel | undefined;

/** The moves for the piece in play, if `pace` ticks pass after each. */
export function planForAttack(
  view: View<string>,
  pace: number,
  { layers, width, noise }: Strength,
  random: Random,
): PlannedMove[] {
  const rules = resolveRules(view);
  const kernel = kernelFor(rules);
  const { board, backToBack, combo, incoming = [] } = view;
  const waiting = incoming.reduce((sum, rows) => sum + rows, 0);
  kernel.setRoot({ columns: toColumns(board), spare: null, backToBack, combo, incoming: waiting });

  const { start, addMove, deepen, follow } = kernel.exports;
  return planMoves(view, { pace, spins: true }, (openings, queue) => {
    kernel.setQueue([view.active!.piece, ...queue], view.bag);
    const moves = openings.flatMap(({ routes, spare }) =>
      routes.map((route) => ({ route, spare })),
    );
    start(width, view.incoming ? MATCH_MARGIN : 0);
    moves.forEach(({ route: { pose, spin }, spare }, move) => {
      const { piece, rotation, row, column } = pose;
      const { left, bottom } = shapeOf(rules, pose);
      const x = column + left;
      const y = Math.min(ROWS - 1 - row - bottom, MAX_HEIGHT);
      const bias = noise && noise * random.float();
      addMove(move, codeOf(piece), rotation, x, y, SPINS.indexOf(spin), codeOf(spare), bias);
    });
    return moves[follow(deepen(Math.min(layers, 1 + queue.length)), -1)]!.route;
  });
}

/** What the search cannot play of these rules, if anything. */
function obstacleIn(rules: GameRules): string | undefined {
  const { columns, rows, kicks } = rules;
  if (columns !== COLUMNS || rows !== ROWS) {
    return `a field of ${COLUMNS} by ${ROWS}, not ${columns} by ${rows}`;
  }
  if (!hasTetrominoes(rules)) return "the seven pieces, not this variant's pieces";
  const tables = typeof kicks === 'string' ? [] : (Object.values(kicks) as Turns[]);
  const lists = tables.flatMap(({ clockwise = [], anticlockwise = [] }) => [
    ...clockwise,
    ...anticlockwise,
  ]);
  const isTooLong = lists.some((shifts) => shifts.length > MAX_SHIFTS);
  return isTooLong ? `kicks of up to ${MAX_SHIFTS} shifts` : undefined;
}

function kernelFor(rules: GameRules): Kernel {
  const obstacle = obstacleIn(rules);
  if (obstacle) throw new GameError('unsupported', `The attacking bot plays ${obstacle}.`);
  if (!sharedKernel) {
    sharedKernel = new Kernel();
    sharedKernel.weights.set(Int8Array.from(atob(NETWORK), (byte) => byte.charCodeAt(0)));
  }
  sharedKernel.setRules(rules);
  return sharedKernel;
}
