import { createRandom, type Seed } from '@recreo/core';
import { COLORS, type Board } from '@recreo/samegame';

export interface Shape {
  readonly rows: number;
  readonly columns: number;
  readonly colors: number;
}

/** That of the boards of the literature. */
export const STANDARD_SHAPE: Shape = { rows: 15, columns: 15, colors: 5 };

/** Draws each tile by itself, as the standard boards were. The engine deals equal shares. */
export function dealUniform(seed: Seed, { rows, columns, colors } = STANDARD_SHAPE): Board {
  const random = createRandom(seed);
  const dealRow = () => Array.from({ length: columns }, () => COLORS[random.int(colors)]).join('');
  return Array.from({ length: rows }, dealRow);
}
