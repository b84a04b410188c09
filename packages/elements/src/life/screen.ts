// The picture of a universe over time: where the camera is, and what the last frames leave behind.
import { view as viewOf, type Box, type State, type View } from '@recreo/life';
import { signal, type Frame } from '../authoring';
import { boxOfGrid, enclose, fit, pad, toBox, viewportOf, type Camera } from './camera';
import { paintUniverse, type Ground } from './paint';
import { shade, type Shaded } from './shades';
import { reportOn, type Report } from './timeline';

export type Screen = ReturnType<typeof createScreen>;

/** The open ground, in cells, that fitting leaves around a pattern on the plane. */
const SURROUNDINGS = 8n;

/** `margin` is in pixels. */
export function createScreen(margin: number) {
  /** Where it has been moved to. Each fitting is a new object, so that it paints again. */
  const placement = signal<{ readonly moved?: Camera }>({});
  let camera: Camera = { x: 0n, y: 0n, zoom: 1, width: 0, height: 0 };
  let framed: Box | undefined;
  let cells: Shaded | undefined;

  return {
    camera: () => camera,
    /** Until it is moved, the camera shows the whole pattern, and pulls back as that grows. */
    isFitting: () => !placement.value.moved,
    move: (to: Camera) => void (placement.value = { moved: (camera = to) }),
    fit(this: void) {
      framed = undefined;
      placement.value = {};
    },
    /** For a pattern that does not follow from the last. */
    clearTrails: () => (cells = undefined),
    /** Points the camera, and gives what it sees. `plot` is marked out on the plane. */
    updateCamera({ width, height }: Frame, { grid, bounds }: View, plot?: Box) {
      const live = toBox(bounds);
      const open = enclose(plot ? enclose(plot, live) : pad(live, SURROUNDINGS), framed);
      framed = grid ? boxOfGrid(grid, open) : open;
      const { moved } = placement.value;
      camera = moved
        ? { ...moved, width, height }
        : fit({ ...camera, width, height }, framed, margin);
      return viewportOf(camera);
    },
    paint(frame: Frame, { view, picture, states, colors }: Report, plot?: Box) {
      if (picture !== cells?.picture) {
        cells =
          picture && shade({ picture, states, colors, generation: BigInt(view.generation) }, cells);
      }
      paintUniverse(frame, camera, groundOf(view, plot), cells);
    },
  };
}

function groundOf({ grid }: View, plot: Box | undefined): Ground {
  return grid
    ? { edges: grid.wrap ? 'wrapping' : 'dead', box: boxOfGrid(grid) }
    : { edges: 'endless', box: plot };
}

const screens = new WeakMap<object, { readonly game: unknown; readonly screen: Screen }>();

/** Paints a state whole. A canvas keeps its trails and its framing while `game` stays the same. */
export function paintWhole(frame: Frame, state: State, game: unknown): void {
  const kept = screens.get(frame.context);
  const screen = kept && kept.game === game ? kept.screen : createScreen(0);
  screens.set(frame.context, { game, screen });
  screen.paint(frame, reportOn(state, screen.updateCamera(frame, viewOf(state))));
}
