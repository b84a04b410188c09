import { GameError, type ErrorCode } from '@recreo/core';
import { isRecord, mistake, show } from '@recreo/core/authoring';
import { checkCount, ORIGIN } from './geometry';
import { formatWorld, type World, type WorldReader } from './rule';
import type { Surface } from './surface';
import { MAX_COORDINATE } from './tree/builder';
import { findBounds } from './tree/measure';
import { pack, unpack } from './tree/pack';
import type { Tree } from './tree/tree';
import type { Box, Pattern, Point, State } from './types';

/** A pattern that has been checked and unpacked. Its tree has a pool of its own. */
export interface Contents {
  readonly tree: Tree;
  readonly frame: Pattern['frame'];
  readonly world: World | undefined;
  readonly generation: bigint;
  readonly name: string | undefined;
  readonly author: string | undefined;
  readonly comments: readonly string[];
  readonly warnings?: readonly string[];
}

/** A state's cells, rule, grid and generation, to write to a file or to send to a worker. */
export function toPattern(state: State): Pattern {
  const { universe, generation } = state;
  const cells = pack(universe.toTree());
  return { cells, ...describeWorld(universe), generation: String(generation) };
}

/** The plain form of some contents, without the fields that have nothing to say. */
export function packPattern(contents: Contents): Pattern {
  const { tree, frame, world, generation, name, author, comments, warnings = [] } = contents;
  return {
    cells: pack(tree),
    ...(frame && { frame }),
    ...(world && describeWorld(world)),
    ...(generation > 0n && { generation: String(generation) }),
    ...(name && { name }),
    ...(author && { author }),
    ...(comments.length > 0 && { comments }),
    ...(warnings.length > 0 && { warnings }),
  };
}

function describeWorld(world: World): Pick<Pattern, 'rule' | 'ruleFile'> {
  const { file } = world.rule;
  return { rule: formatWorld(world), ...(file && { ruleFile: file }) };
}

/** Checks that `value` is a pattern, or throws with `code`, and unpacks it. */
export function unpackPattern(parseWorld: WorldReader, value: unknown, code: ErrorCode): Contents {
  if (!isRecord(value) || typeof value.cells !== 'string') {
    throw new GameError(code, `Expected a pattern as parsePattern gives it, not ${show(value)}.`);
  }
  const optional = <T>(key: string, isValid: (field: unknown) => field is T, expected: string) => {
    const field = value[key];
    if (field === undefined || isValid(field)) return field;
    throw mistake(code, `A pattern's ${key}`, expected, field);
  };
  const rule = optional('rule', isText, 'a string');
  return {
    tree: unpack(value.cells, code),
    frame: optional('frame', isFrame, '{ width, height }'),
    world: rule === undefined ? undefined : parseWorld(rule),
    generation: checkCount("A pattern's generation", value.generation ?? 0, code),
    name: optional('name', isText, 'a string'),
    author: optional('author', isText, 'a string'),
    comments: optional('comments', isTextList, 'a list of strings') ?? [],
  };
}

/** How far a pattern moves on this surface: one with no position is centred on a grid. */
export function offsetOn(surface: Surface | undefined, { frame }: Contents): Point<bigint> {
  if (!surface || !frame) return ORIGIN;
  return { x: -BigInt(frame.width) / 2n, y: -BigInt(frame.height) / 2n };
}

/** The box to write: the frame where there is one that holds the cells, or else their bounds. */
export function findExtent({ tree, frame }: Contents): Box {
  const bounds = findBounds(tree);
  if (!frame) return bounds;
  const { x, y, width, height } = bounds;
  const holds = x >= 0n && y >= 0n && x + width <= frame.width && y + height <= frame.height;
  return holds ? { ...ORIGIN, width: BigInt(frame.width), height: BigInt(frame.height) } : bounds;
}

const isText = (value: unknown): value is string => typeof value === 'string';

const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every(isText);

const isLength = (value: unknown) =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_COORDINATE + 1;

const isFrame = (value: unknown): value is Pattern['frame'] =>
  isRecord(value) && isLength(value.width) && isLength(value.height);
