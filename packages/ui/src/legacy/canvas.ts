import { h, type Props } from './dom';
import { onThemeChange } from './theme';

/** A cleared canvas to draw on, in CSS pixels. */
export interface Frame {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  /** Device pixels in a CSS pixel, for lining up with them. */
  readonly density: number;
}

export interface Surface {
  /** Give it a size with CSS. */
  readonly element: HTMLCanvasElement;
  /** Draws now: for a loop's own frame. */
  draw(): void;
  /** Draws at the next frame, once however often it is called. */
  invalidate(): void;
}

/** A canvas that stays crisp at any size and density, and draws again when those or the theme change. */
export function createSurface(paint: (frame: Frame) => void, props: Props = {}): Surface {
  const element = h('canvas', props);
  const context = element.getContext('2d')!;
  let [width, height] = [0, 0];
  let requested = false;

  function draw(): void {
    if (width === 0 || height === 0) return;
    const density = devicePixelRatio;
    const [across, down] = [Math.round(width * density), Math.round(height * density)];
    if (element.width !== across || element.height !== down) {
      [element.width, element.height] = [across, down];
    }
    context.save();
    context.scale(density, density);
    context.clearRect(0, 0, width + 1, height + 1);
    paint({ context, width, height, density });
    context.restore();
  }

  function invalidate(): void {
    if (requested) return;
    requested = true;
    requestAnimationFrame(() => {
      requested = false;
      draw();
    });
  }

  new ResizeObserver(([entry]) => {
    ({ width, height } = entry!.contentRect);
    draw();
  }).observe(element);
  // Zooming, or moving to another screen, changes the density and may leave the size as it was.
  addEventListener('resize', invalidate);
  onThemeChange(invalidate);
  return { element, draw, invalidate };
}
