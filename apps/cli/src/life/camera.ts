import { fitViewport, view, type Picture, type State } from '@recreo/life/extended';

type Frame = Omit<Picture, 'pixels'>;

/** The size of a screen in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What is in the middle of the screen, and how many cells lie along a pixel's side. */
export interface Camera {
  readonly x: bigint;
  readonly y: bigint;
  readonly scale: number;
}

/** Far enough out for any pattern, and near enough that panning stays on the plane. */
const MAX_SCALE = 2 ** 300;

/** The closest viewport, in at most so many pixels, on a whole grid or on endless space's live cells. */
export function frameAll(state: State, maxWidth: number, maxHeight: number): Frame {
  const { grid } = view(state);
  if (!grid?.width || !grid.height) {
    const frame = fitViewport(state, maxWidth, maxHeight);
    return { ...frame, width: frame.width || 1, height: frame.height || 1 };
  }
  let scale = 1;
  while (grid.width > maxWidth * scale || grid.height > maxHeight * scale) scale *= 2;
  const width = Math.ceil(grid.width / scale);
  const height = Math.ceil(grid.height / scale);
  return { x: BigInt(grid.x), y: BigInt(grid.y), width, height, scale };
}

/** A camera that sees everything. */
export function fit(state: State, screen: Size): Camera {
  const frame = frameAll(state, screen.width, screen.height);
  return pan(frame, frame.width >> 1, frame.height >> 1);
}

/** The camera moved by some pixels. */
export function pan({ x, y, scale }: Camera, right: number, down: number): Camera {
  return { x: x + BigInt(right * scale), y: y + BigInt(down * scale), scale };
}

/** The camera with its scale multiplied by `factor`. */
export function zoom(camera: Camera, factor: 2 | 0.5): Camera {
  return { ...camera, scale: Math.min(Math.max(1, camera.scale * factor), MAX_SCALE) };
}

/** What the camera sees on a screen. */
export function viewportOf(camera: Camera, screen: Size): Frame {
  return { ...pan(camera, -(screen.width >> 1), -(screen.height >> 1)), ...screen };
}
