// The edges that a universe can have, and how each is told to the engine.
import { mistake } from '@recreo/core/authoring';
import type { Options, View } from '@recreo/life/extended';

/** The usual form of each further shape, as Golly writes it, with `w` and `h` for its sides. */
const FORMS = {
  klein: 'Kw*,h',
  cross: 'Cw,h',
  sphere: 'Sw',
  shifted: 'Tw+1,h',
  tube: 'T0,h',
  strip: 'P0,h',
};

export type Shape = keyof typeof FORMS;

export const SHAPES = Object.keys(FORMS) as Shape[];

export const PLAIN_EDGES = ['dead', 'wrapping', 'endless'] as const;

export const EDGES = [...PLAIN_EDGES, ...SHAPES];

export type Edges = (typeof EDGES)[number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Outline {
  readonly edges: Edges;
  /** Where a file gave a shape in another form than the usual, such as `Tw,h-7`. */
  readonly form?: string | undefined;
}

export const isShape = (edges: Edges): edges is Shape => edges in FORMS;

const SEAMS = { K: 'klein', C: 'cross', S: 'sphere', T: 'shifted' } as const;

export function outlineOf({ grid }: View): Outline {
  if (!grid) return { edges: 'endless' };
  const { width, wrap, seams } = grid;
  const shaped = (edges: Shape, form: string) => ({
    edges,
    ...(form !== FORMS[edges] && { form }),
  });
  if (seams) {
    const form = seams.replace(/^(.)\d+/, '$1w').replace(/,\d+/, ',h');
    return shaped(SEAMS[seams[0] as keyof typeof SEAMS], form);
  }
  if (width > 0 && grid.height > 0) return { edges: wrap ? 'wrapping' : 'dead' };
  return shaped(wrap ? 'tube' : 'strip', (wrap ? 'T' : 'P') + (width > 0 ? 'w,0' : '0,h'));
}

/** Checks a link's form, which must leave the sizes to its width and height. */
export function checkForm(form: string | undefined): string | undefined {
  if (form === undefined || /^[TPKCS][w0]\*?(?:[-+]\d+)?(?:,[h0]\*?(?:[-+]\d+)?)?$/.test(form))
    return form;
  throw mistake('invalid-options', 'form', 'a grid such as Kw,h*', form);
}

const formOf = ({ edges, form }: Outline) => (isShape(edges) ? (form ?? FORMS[edges]) : '');

/** The options for a rule within these edges. */
export function gridOptions(rule: string, universe: Outline & Size): Options {
  const { edges, width, height } = universe;
  if (edges === 'endless') return { rule };
  if (!isShape(edges)) return { rule, width, height, wrap: edges === 'wrapping' };
  const grid = formOf(universe).replace('w', String(width)).replace('h', String(height));
  return { rule: `${rule}:${grid}` };
}

/** The room that there is for cells, which along an endless side is infinite. */
export function roomIn(universe: Outline & Size): Size {
  const { edges, width, height } = universe;
  const form = formOf(universe);
  return {
    width: edges === 'endless' || /^.0/.test(form) ? Infinity : width,
    height:
      edges === 'endless' || form.endsWith(',0') ? Infinity : edges === 'sphere' ? width : height,
  };
}

/** Whether a universe has no endless side, so that it can be filled and its games replayed. */
export const isBounded = (edges: Edges): boolean => !['endless', 'tube', 'strip'].includes(edges);
