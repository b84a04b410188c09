import * as v from 'valibot';

/** A game drawn as data, from the top left. It is scaled to fit a frame of any size. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** A dark blue by default. */
  readonly background?: string;
  /** Each is painted over those before it. */
  readonly shapes: readonly Shape[];
}

/** A colour is `#rrggbb` or `#rrggbbaa`, and `points` are x, y, x, y… */
export type Shape =
  | {
      readonly type: 'rect';
      readonly x: number;
      readonly y: number;
      readonly width: number;
      readonly height: number;
      /** Of its corners. */
      readonly radius?: number;
      readonly color: string;
    }
  | {
      readonly type: 'circle';
      readonly x: number;
      readonly y: number;
      readonly radius: number;
      readonly color: string;
    }
  | { readonly type: 'polygon'; readonly points: readonly number[]; readonly color: string }
  | {
      readonly type: 'line';
      readonly points: readonly number[];
      readonly width: number;
      readonly color: string;
    }
  | {
      /** Capitals, digits and a few signs, `size` high and centred on `y`. */
      readonly type: 'text';
      readonly x: number;
      readonly y: number;
      readonly text: string;
      readonly size: number;
      /** `left` by default. */
      readonly align?: 'left' | 'center' | 'right';
      readonly color: string;
    }
  | {
      /** Shapes that are moved by `x` and `y`. */
      readonly type: 'group';
      readonly x: number;
      readonly y: number;
      readonly shapes: readonly Shape[];
    };

const number = v.pipe(v.number(), v.finite());
const length = v.pipe(number, v.gtValue(0));
const color = v.string();
const points = v.array(number);
const place = { x: number, y: number };
const kind = (type: Shape['type'], fields: v.ObjectEntries) =>
  v.strictObject({ type: v.literal(type), ...fields });

const SHAPES: v.GenericSchema = v.array(
  v.variant('type', [
    kind('rect', { ...place, width: number, height: number, radius: v.optional(number), color }),
    kind('circle', { ...place, radius: number, color }),
    kind('polygon', { points, color }),
    kind('line', { points, width: number, color }),
    kind('text', {
      ...place,
      text: v.string(),
      size: number,
      align: v.optional(v.picklist(['left', 'center', 'right'])),
      color,
    }),
    kind('group', { ...place, shapes: v.lazy(() => SHAPES) }),
  ]),
);

export const PICTURE = v.strictObject({
  width: length,
  height: length,
  background: v.optional(color),
  shapes: SHAPES,
});
