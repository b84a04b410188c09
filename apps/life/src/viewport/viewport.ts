// A canvas that looks at a universe, with pan, zoom and fit.
import type { Box } from '@recreo/life';
import {
  bindKeys,
  button,
  createSurface,
  h,
  refresh,
  type Frame,
  type Text,
} from '@recreo/ui/legacy';
import { t } from '../words';
import * as cameras from './camera';
import type { Camera, Cell, Point, Sight } from './camera';
import { bindGestures, type Stroke } from './gestures';
import { paintUniverse, type Ground } from './paint';
import { shade, type Exposure, type Shaded } from './shades';

export interface Scene {
  readonly ground: Ground;
  /** What Fit shows. Until the user pans or zooms, the camera pulls back as this grows. */
  readonly subject: Box;
}

export interface SceneOptions {
  readonly scene: () => Scene | undefined;
  /** The cells in sight, or the latest picture there is while those are on their way. */
  readonly expose: (sight: Sight) => Exposure | undefined;
  readonly paintOver?: (frame: Frame, camera: Camera) => void;
}

export interface ViewportOptions extends SceneOptions {
  readonly label: Text;
  readonly startStroke?: (point: Point) => Stroke | undefined;
  /** What the arrows do in place of panning. */
  readonly onArrow?: (right: number, down: number) => void;
}

const MARGIN = 14;
const ZOOM_STEP = 1.6;
const PAN_STEP = 60;

/** The picture alone, which keeps its scene fitted until the camera is moved. */
export function createScreen({ scene, expose, paintOver }: SceneOptions) {
  let camera: Camera = { x: 0n, y: 0n, zoom: 1, width: 0, height: 0 };
  let isFitting = true;
  let framed: Box | undefined;
  let cells: Shaded | undefined;

  const surface = createSurface((frame) => {
    const now = scene();
    if (!now) return;
    camera = { ...camera, width: frame.width, height: frame.height };
    framed = cameras.enclose(now.subject, framed);
    if (isFitting) camera = cameras.fit(camera, framed, MARGIN);
    const exposure = expose(cameras.sightOf(camera));
    if (exposure?.picture !== cells?.picture) cells = exposure && shade(exposure, cells);
    paintUniverse(frame, camera, now.ground, cells);
    paintOver?.(frame, camera);
  });

  return {
    canvas: surface.element,
    camera: () => camera,
    isFitting: () => isFitting,
    invalidate: () => surface.invalidate(),
    move(this: void, to: Camera): void {
      [camera, isFitting] = [to, false];
      surface.invalidate();
    },
    fit(this: void): void {
      [framed, isFitting] = [undefined, true];
      surface.invalidate();
    },
  };
}

export type Viewport = ReturnType<typeof createViewport>;

export function createViewport(options: ViewportOptions) {
  const screen = createScreen(options);
  const { camera, fit } = screen;
  const props = { class: 'screen', tabindex: 0, role: 'application', 'aria-label': options.label };
  const board = h('div', props, screen.canvas);

  function move(to: Camera): void {
    screen.move(to);
    refresh(tools);
  }
  const middle = () => ({ x: camera().width / 2, y: camera().height / 2 });
  const pan = (right: number, down: number) => move(cameras.pan(camera(), right, down));
  const zoom = (factor: number, about = middle()) => move(cameras.zoomAt(camera(), factor, about));
  const [zoomIn, zoomOut] = [() => zoom(ZOOM_STEP), () => zoom(1 / ZOOM_STEP)];

  const tools = h(
    'div',
    { class: 'zoom-tools' },
    button({ label: () => t().zoomOut, icon: 'minus', look: 'icon', onClick: zoomOut }),
    button({ label: () => t().zoomIn, icon: 'plus', look: 'icon', onClick: zoomIn }),
    button({
      label: () => t().fit,
      icon: 'fit',
      look: 'icon',
      pressed: screen.isFitting,
      onClick: fit,
    }),
  );

  const { onArrow = (right, down) => pan(-right * PAN_STEP, -down * PAN_STEP) } = options;
  const arrows = {
    ArrowUp: () => onArrow(0, -1),
    ArrowDown: () => onArrow(0, 1),
    ArrowLeft: () => onArrow(-1, 0),
    ArrowRight: () => onArrow(1, 0),
  };
  bindKeys(arrows, { target: board });
  bindKeys({ '+': zoomIn, '=': zoomIn, '-': zoomOut, f: fit }, { active: () => board.isConnected });
  bindGestures(screen.canvas, { pan, zoom, startStroke: (point) => options.startStroke?.(point) });

  return {
    ...screen,
    board,
    /** The buttons to zoom and fit, for the view to put among its own. */
    tools,
    cellAt: (point: Point) => cameras.cellAt(camera(), point),
    /** Brings a cell to the middle if it is out of sight. */
    reveal(cell: Cell): void {
      const { x, y } = cameras.toScreen(camera(), cell);
      const { width, height, zoom: side } = camera();
      const isOut = x < 0 || y < 0 || x + side > width || y + side > height;
      if (isOut) pan(width / 2 - x, height / 2 - y);
      else screen.invalidate();
    },
  };
}
