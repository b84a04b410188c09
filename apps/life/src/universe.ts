// A universe as the page's forms describe it, and the ways to put cells in one.
import { createSession, dispatch, type Seed, type SessionOf, type TextInput } from '@recreo/core';
import * as life from '@recreo/life/extended';
import type { Box, Options, Pattern, RuleFile, State } from '@recreo/life/extended';
import {
  gridOptions,
  isBounded,
  outlineOf,
  roomIn,
  type Edges,
  type Outline,
  type Size,
} from './edges';
import type { Design } from './library/seed';

/** Along an endless side, the size is that of the plot which is marked out and filled at random. */
export interface Universe extends Size, Outline {
  readonly rule: string;
  /** The text that defines the rule, where it is not built in. */
  readonly ruleFile?: string;
}

type RuleChoice = Pick<Universe, 'rule' | 'ruleFile'>;

/** A design as the editor holds it. */
export interface Sketch extends Size {
  readonly session: SessionOf<typeof life.engine>;
  /** Whether it was found, as it came in, to need more room than its grid has. */
  readonly outgrows?: boolean;
}

export const CONWAY = 'B3/S23';

/** The most that a form or a link may ask for. A file can bring any grid that the engine takes. */
export const MAX_SIDE = 2048;

export const SOUP_DENSITY = 0.35;

/** Past these, a macrocell file is likely to be much the shorter. */
const RLE_LIMITS = { population: 100_000, side: 1_000_000_000 };

/** In pixels. */
const THUMBNAIL = { width: 96, height: 64 };

/** How large a pattern `outgrows` looks into, how far ahead and in what steps. */
const GROWTH = { population: 10_000, generations: 512, stride: 32 };

/** The options that give a state's rule. */
export function ruleOf(state: State): RuleChoice {
  const ruleFile = life.ruleFileOf(state);
  return { rule: life.view(state).rule, ...(ruleFile && { ruleFile }) };
}

/** The same universe under another rule. */
export function withRule({ width, height, edges, form }: Universe, rule: RuleChoice): Universe {
  return { width, height, edges, ...(form && { form }), ...rule };
}

export function universeOf({ session, width, height }: Sketch): Universe {
  const { state } = session;
  return { width, height, ...outlineOf(life.view(state)), ...ruleOf(state) };
}

/** A rule in its canonical form. It throws if the engine cannot run it with these edges. */
export function checkRule(typed: RuleChoice, edges: Edges): RuleChoice {
  const rule = ruleOf(life.initialize({ ...typed, width: 1, height: 1 }));
  life.initialize(optionsOf({ width: 1, height: 1, edges, ...rule }));
  return rule;
}

function optionsOf(universe: Universe): Options {
  const { rule, ruleFile } = universe;
  return { ...gridOptions(rule, universe), ...(ruleFile && { ruleFile }) };
}

export function soupOptions(universe: Universe, seed: Seed, density = SOUP_DENSITY): Options {
  const { width, height, edges } = universe;
  if (isBounded(edges)) return { ...optionsOf(universe), seed, density };
  const { cells } = life.toPattern(life.initialize({ width, height, seed, density }));
  return { ...optionsOf(universe), pattern: { cells } };
}

export function sketchOf(options: Options, { width, height }: Size): Sketch {
  const session = createSession(life.engine, options);
  const { grid } = life.view(session.state);
  const sideOf = (side: number | undefined, given: number) =>
    side === undefined || side === 0 ? given : side;
  return { session, width: sideOf(grid?.width, width), height: sideOf(grid?.height, height) };
}

export const blankSketch = (universe: Universe): Sketch => sketchOf(optionsOf(universe), universe);

/** The cells of `source` in another universe: in place, or else centred, or not at all. */
export function moveCells(source: State, universe: Universe): Sketch | undefined {
  const box = life.bounds(source);
  const room = roomIn(universe);
  // A grid of a side n begins at −⌊n/2⌋.
  const isWithin = (from: bigint, length: bigint, side: number) =>
    from >= -Math.floor(side / 2) && from + length <= Math.ceil(side / 2);
  if (isWithin(box.x, box.width, room.width) && isWithin(box.y, box.height, room.height))
    return keepInPlace(source, universe);
  return fits(box, room) ? centre(source, universe) : undefined;
}

interface Import {
  readonly text: TextInput;
  readonly universe: Universe;
  readonly ruleFiles: readonly RuleFile[];
}

/** A pattern, in the universe that suits it; or else the name of the rule whose file it needs. */
export function readPattern({ text, universe, ruleFiles }: Import) {
  const pattern = life.parsePattern(text);
  const missing = life.missingRule(pattern);
  const file = ruleFiles.find(({ rule }) => rule.toLowerCase() === missing?.toLowerCase());
  if (missing !== undefined && !file) return missing;
  const sketch = placePattern({ ...pattern, ...(file && { ruleFile: file.ruleFile }) }, universe);
  return {
    pattern: life.toPattern(sketch.session.state),
    universe: universeOf(sketch),
    name: pattern.name,
    warnings: pattern.warnings ?? [],
    outgrows: !pattern.rule?.includes(':') && outgrows(sketch),
  };
}

/**
 * A pattern on its own grid, or on the plane if it gives its position there, as a macrocell or an export
 * does. One that gives neither is a loose piece: it goes in `universe` if it fits, and takes that rule
 * if it names none.
 */
export function placePattern(pattern: Pattern, universe: Universe): Sketch {
  const restarted = { ...inEvenPhase(pattern), generation: '0', comments: [] };
  const sketch = sketchOf({ pattern: restarted }, universe);
  const source = sketch.session.state;
  const own = life.view(source);
  if (own.grid) return sketch;
  const itsOwn = withRule(universe, ruleOf(source));
  // Only a pattern that gave no position has a frame.
  if (!pattern.frame) return keepInPlace(source, { ...itsOwn, edges: 'endless' });
  const wanted = pattern.rule === undefined ? universe : itsOwn;
  const suits = fits(life.bounds(source), roomIn(wanted)) && canRun(wanted);
  return centre(source, suits ? wanted : { ...wanted, edges: 'endless' });
}

/** A drawing starts at generation 0, when a background that flashes is dead. */
function inEvenPhase(pattern: Pattern): Pattern {
  if (BigInt(pattern.generation ?? 0) % 2n === 0n) return pattern;
  const state = life.initialize({ pattern });
  return life.view(state).inverted ? life.toPattern(life.step(state, { type: 'tick' })) : pattern;
}

/** Whether a small pattern on a grid would soon be larger than the grid, if it had the room. */
export function outgrows(sketch: Sketch): boolean {
  const universe = universeOf(sketch);
  const { state: start } = sketch.session;
  if (!isBounded(universe.edges) || life.population(start) > GROWTH.population) return false;
  if (!canRun({ ...universe, edges: 'endless' })) return false;
  let { state } = keepInPlace(start, { ...universe, edges: 'endless' }).session;
  while (state.generation < GROWTH.generations && fits(life.bounds(state), universe)) {
    state = life.step(state, { type: 'tick', count: GROWTH.stride });
  }
  return !fits(life.bounds(state), universe);
}

/** The plane refuses a table under which empty space comes alive, and a twist refuses a wide rule. */
function canRun(universe: Universe): boolean {
  try {
    life.initialize(optionsOf(universe));
    return true;
  } catch {
    return false;
  }
}

const fits = (box: Box, { width, height }: Size) => box.width <= width && box.height <= height;

function keepInPlace(source: State, universe: Universe): Sketch {
  const { cells } = life.toPattern(source);
  return sketchOf({ ...optionsOf(universe), pattern: { cells } }, universe);
}

function centre(source: State, universe: Universe): Sketch {
  const { x, y, width, height } = life.bounds(source);
  const blank = blankSketch(universe);
  const left = -width / 2n;
  const top = -height / 2n;
  // Under a triangular rule, a move by an odd number of cells would turn each one over.
  const nudge =
    /,N.*L$/.test(universe.rule) && width < roomIn(universe).width - 1
      ? (x + y + left + top) & 1n
      : 0n;
  const corner = { x: String(left + nudge), y: String(top) };
  const pattern = life.toPattern(source);
  return { ...blank, session: dispatch(blank.session, { type: 'place', pattern, ...corner }) };
}

export function toDesign({ session: { state }, width, height }: Sketch): Design {
  const box = life.bounds(state);
  const isModest =
    life.population(state) <= RLE_LIMITS.population && box.width + box.height <= RLE_LIMITS.side;
  const cells = life.toPattern(state);
  // An RLE carries its rule file. A macrocell only names it, since Golly reads no more from one.
  const pattern = isModest
    ? life.formatPattern(cells)
    : life.formatPattern(cells, 'macrocell') + (cells.ruleFile ?? '');
  return { width, height, pattern };
}

export const fromDesign = (design: Design): Sketch => sketchOf({ pattern: design.pattern }, design);

export function renderThumbnail(pattern: string) {
  const state = life.initialize({ pattern });
  const picture = life.render(state, life.fitViewport(state, THUMBNAIL.width, THUMBNAIL.height));
  return { view: life.view(state), picture, colors: life.stateColors(state) };
}
