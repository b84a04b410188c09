// The neighbourhoods and symmetries of a @TABLE section.
import type { Point } from '../geometry';
import { inputsAt } from './decisions';

export interface Neighborhood {
  /** The cell, and then its neighbours clockwise. */
  readonly inputs: readonly Point<number>[];
  readonly symmetries: readonly string[];
}

const SQUARE = ['rotate4', 'rotate4reflect', 'reflect_horizontal'];

const neighborhood = (compass: string, symmetries: readonly string[]): Neighborhood => ({
  inputs: inputsAt(compass),
  symmetries: ['none', ...symmetries, 'permute'],
});

export const NEIGHBORHOODS: Readonly<Record<string, Neighborhood>> = /* @__PURE__ */ (() => ({
  vonNeumann: neighborhood('C N E S W', SQUARE),
  Moore: neighborhood('C N NE E SE S SW W NW', [...SQUARE, 'rotate8', 'rotate8reflect']),
  hexagonal: neighborhood('C N E SE S W NW', ['rotate2', 'rotate3', 'rotate6', 'rotate6reflect']),
  oneDimensional: neighborhood('C W E', ['reflect']),
}))();

/**
 * The orders in which a symmetry reads a transition's inputs. Where two images of a transition both
 * match they give the same state, so their own order means nothing.
 */
export function imagesOf(symmetry: string, inputs: number): number[][] {
  const ring = inputs - 1;
  // Two neighbours change places when they are turned, and stay when they are reflected about one.
  const turns = symmetry === 'reflect' ? 2 : Number(/\d/.exec(symmetry) ?? 1);
  const directions = symmetry.includes('reflect') ? [1, ring - 1] : [1];
  return directions.flatMap((direction) =>
    Array.from({ length: turns }, (_, turn) => [
      0,
      ...Array.from(
        { length: ring },
        (_, i) => 1 + ((direction * i + (turn * ring) / turns) % ring),
      ),
    ]),
  );
}
