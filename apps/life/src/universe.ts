// A universe as the page's forms describe it, and the ways to put cells in one.
import type { Seed } from '@recreo/core';
import * as life from '@recreo/life';
import type { Box, Options, Pattern, State, View } from '@recreo/life';
import type { Design } from './library/seed';
import { contains } from './viewport/camera';

export const EDGES = ['dead', 'wrapping', 'endless'] as const;

export type Edges = (typeof EDGES)[number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** On the endless plane, the size is that of the plot which is marked out and filled at random. */
export interface Universe extends Size {
  readonly edges: Edges;
  readonly rule: string;
}

/** A design as the editor holds it. */
export interface Sketch extends Size {
  readonly state: State;
}

export const CONWAY = 'B3/S23';

/** The most that a form or a link may ask for. A file can bring any grid that the engine takes. */
export const MAX_SIDE = 2048;

export const SOUP_DENSITY = 0.35;

/** Past these, a macrocell file is likely to be much the shorter. */
const RLE_LIMITS = { population: 100_000, side: 1_000_000_000 };

export const edgesOf = ({ grid }: View): Edges =>
  grid ? (grid.wrap ? 'wrapping' : 'dead') : 'endless';

export function universeOf({ state, width, height }: Sketch): Universe {
  const view = life.view(state);
  return { width, height, edges: edgesOf(view), rule: view.rule };
}

/** A rule in the form `B3/S23`. It throws if the engine cannot run it with these edges. */
export function checkRule(typed: string, edges: Edges): string {
  const { rule } = life.view(life.initialize({ rule: typed, width: 1, height: 1 }));
  life.initialize(optionsOf({ width: 1, height: 1, edges, rule }));
  return rule;
}

function optionsOf({ width, height, edges, rule }: Universe): Options {
  return edges === 'endless' ? { rule } : { rule, width, height, wrap: edges === 'wrapping' };
}

export function soupOptions(universe: Universe, seed: Seed, density = SOUP_DENSITY): Options {
  const { width, height, edges, rule } = universe;
  if (edges !== 'endless') return { ...optionsOf(universe), seed, density };
  const { cells } = life.toPattern(life.initialize({ width, height, seed, density }));
  return { rule, pattern: { cells } };
}

export function sketchOf(options: Options, { width, height }: Size): Sketch {
  return { state: life.initialize(options), width, height };
}

export const blankSketch = (universe: Universe): Sketch => sketchOf(optionsOf(universe), universe);

/** A box of this size about the origin, which is where the engine puts a grid. */
export function plotOf({ width, height }: Size): Box {
  const [across, down] = [BigInt(width), BigInt(height)];
  return { x: -across / 2n, y: -down / 2n, width: across, height: down };
}

/** The cells of `source` in another universe: in place, or else centred, or not at all. */
export function transplant(source: State, universe: Universe): Sketch | undefined {
  const box = life.bounds(source);
  const corners = [box, { x: box.x + box.width - 1n, y: box.y + box.height - 1n }];
  const isInside = corners.every((cell) => contains(plotOf(universe), cell));
  if (isInside || universe.edges === 'endless') return keepInPlace(source, universe);
  return fits(box, universe) ? centre(source, universe) : undefined;
}

/** A pattern under its own rule: on its own grid, or else in `universe`, or else on the plane. */
export function sow(pattern: Pattern, universe: Universe): Sketch {
  const source = life.initialize({ pattern: { ...pattern, generation: '0' } });
  const own = life.view(source);
  if (own.grid) return { state: source, width: own.grid.width, height: own.grid.height };
  const rule = pattern.rule === undefined ? universe.rule : own.rule;
  if (fits(life.bounds(source), universe)) return centre(source, { ...universe, rule });
  // Only a pattern that gave no position has a frame.
  return (pattern.frame ? centre : keepInPlace)(source, { ...universe, rule, edges: 'endless' });
}

const fits = (box: Box, { width, height }: Size) => box.width <= width && box.height <= height;

function keepInPlace(source: State, universe: Universe): Sketch {
  const { cells } = life.toPattern(source);
  return sketchOf({ ...optionsOf(universe), pattern: { cells } }, universe);
}

function centre(source: State, universe: Universe): Sketch {
  const { width, height } = life.bounds(source);
  const blank = blankSketch(universe);
  const corner = { x: String(-width / 2n), y: String(-height / 2n) };
  const pattern = life.toPattern(source);
  return { ...blank, state: life.step(blank.state, { type: 'place', pattern, ...corner }) };
}

export function toDesign({ state, width, height }: Sketch): Design {
  const box = life.bounds(state);
  const isModest =
    life.population(state) <= RLE_LIMITS.population && box.width + box.height <= RLE_LIMITS.side;
  const pattern = life.formatPattern(life.toPattern(state), isModest ? 'rle' : 'macrocell');
  return { width, height, pattern };
}

export const fromDesign = (design: Design): Sketch => sketchOf({ pattern: design.pattern }, design);
