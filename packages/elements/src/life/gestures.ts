import { listen, pointerPosition } from '../authoring';
import type { Point } from './camera';

/** What one finger or the left button does in place of panning. */
export interface Stroke {
  move(point: Point): void;
  end(): void;
  /** A second finger has come down, so the first did not mean to draw. */
  cancel(): void;
}

export interface GestureHandlers {
  readonly pan: (right: number, down: number) => void;
  readonly zoom: (factor: number, about: Point) => void;
  /** Gives nothing where a drag should pan. */
  readonly startStroke: (point: Point) => Stroke | undefined;
  readonly takesWheel: () => boolean;
}

/** How far the wheel turns to double the zoom. A pinch on a trackpad comes as a slow Ctrl+wheel. */
const PIXELS_TO_DOUBLE = { wheel: 300, pinch: 70 };
const PIXELS_IN_LINE = 30;

/** Drag to pan or draw, and pinch or turn the wheel to zoom. */
export function bindGestures(element: HTMLElement, handlers: GestureHandlers): void {
  const pointers = new Map<number, Point>();
  let stroke: Stroke | undefined;

  listen(element, 'pointerdown', (event) => {
    const point = pointerPosition(event, element);
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    stroke?.cancel();
    const draws = pointers.size === 1 && event.button === 0 && !event.shiftKey;
    stroke = draws ? handlers.startStroke(point) : undefined;
  });

  listen(element, 'pointermove', (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = spread([...pointers.values()]);
    pointers.set(event.pointerId, pointerPosition(event, element));
    const after = spread([...pointers.values()]);
    if (stroke) {
      stroke.move(after);
      return;
    }
    handlers.pan(after.x - before.x, after.y - before.y);
    if (before.span > 0 && after.span > 0) handlers.zoom(after.span / before.span, after);
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    listen(element, type, (event) => {
      pointers.delete(event.pointerId);
      stroke?.end();
      stroke = undefined;
    });
  }

  listen(element, 'wheel', (event) => {
    if (!event.ctrlKey && !handlers.takesWheel()) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_IN_LINE);
    const doublings = -pixels / PIXELS_TO_DOUBLE[event.ctrlKey ? 'pinch' : 'wheel'];
    handlers.zoom(2 ** doublings, pointerPosition(event, element));
  });
  // The right button pans.
  listen(element, 'contextmenu', (event) => event.preventDefault());
}

/** The middle of the first two pointers and the distance between them. */
function spread(points: readonly Point[]): Point & { readonly span: number } {
  const a = points[0]!;
  const b = points[1] ?? points[0]!;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}
