import { effect } from '@preact/signals-core';
import { cancelPaint, requestPaint } from '../loop';
import { lightColor, paletteOf, type ColorName, type Colors } from './colors';
import { h, type Props } from './dom';
import { listen, onCleanup } from './scope';
import { tileHooks, withTileHook, type TileHook } from './tiles';

/** A cleared canvas to draw on, in CSS pixels. */
export interface Frame {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  /** Device pixels in a CSS pixel, for lining up with them. */
  readonly density: number;
  /** One of the colours that a page can set, as it is now. */
  readonly color: (name: ColorName) => string;
  /** The page's font as a canvas takes it. */
  readonly font: (pixels: number, weight?: number) => string;
  /** The page's `drawTile`, if it has one. A picture that is kept must be drawn again for another. */
  readonly tileHook?: TileHook | undefined;
}

/** What `createCanvas` gives. */
export interface Canvas {
  /** It is as wide as its parent and square, unless CSS gives it another size. */
  readonly element: HTMLCanvasElement;
  /** Draws at the next frame, such as the next step of an animation. */
  invalidate(this: void): void;
}

const fontIn =
  (family: string) =>
  (pixels: number, weight = 700) =>
    `${weight} ${pixels}px ${family}`;

export const prefersReducedMotion = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * A canvas that stays crisp at any size and density. It is drawn again when those change, or a
 * colour, or any signal that `paint` read.
 */
export function createCanvas(paint: (frame: Frame) => void, props: Props = {}): Canvas {
  const element = h('canvas', { 'data-fitted': true, ...props });
  const context = element.getContext('2d')!;
  let width = 0;
  let height = 0;
  let font = fontIn('sans-serif');
  let stopFollowing: (() => void) | undefined;

  function invalidate(): void {
    if (width > 0) requestPaint(draw);
  }

  function draw(): void {
    if (width === 0 || height === 0 || !element.isConnected) return;
    const density = devicePixelRatio * (element.currentCSSZoom || 1);
    const across = Math.round(width * density);
    const down = Math.round(height * density);
    if (element.width !== across || element.height !== down) {
      element.width = across;
      element.height = down;
    }
    const frame = { context, width, height, density, font, color: paletteOf(element).color };
    let painted = false;
    stopFollowing?.();
    // The first run paints, and so learns what the picture depends on. The second asks for another.
    stopFollowing = effect(() => {
      try {
        if (painted) invalidate();
        else paintAfresh({ ...frame, tileHook: tileHooks.get(element.getRootNode())?.() }, paint);
      } catch (error) {
        // An effect that throws is ended, and the canvas would stay blank after the fault was gone.
        context.reset();
        reportError(error);
      }
      painted = true;
    });
  }

  const observer = new ResizeObserver(([entry]) => {
    ({ width, height } = entry!.contentRect);
    if (!element.isConnected) return;
    font = fontIn(getComputedStyle(element).fontFamily);
    paletteOf(element).update();
    draw();
  });
  observer.observe(element);
  // Zooming, or moving to another screen, changes the density and may leave the size as it was.
  listen(window, 'resize', invalidate);
  // Text is drawn again once it can have the right font.
  void document.fonts.ready.then(invalidate);
  onCleanup(() => {
    width = 0;
    observer.disconnect();
    stopFollowing?.();
    cancelPaint(draw);
  });
  return { element, invalidate };
}

/** Paints once over the whole of someone else's canvas: what each game's `draw` does. */
export function drawOn(
  context: CanvasRenderingContext2D,
  colors: Colors,
  paint: (frame: Frame) => void,
): void {
  const { width, height } = context.canvas;
  const color = (name: ColorName) => colors[name] ?? lightColor(name);
  paintAfresh({ context, width, height, density: 1, color, font: fontIn('sans-serif') }, paint);
}

/** Centres a picture of this size in the frame, and returns the pixels that one of its units takes. */
export function fitInto({ context, width, height }: Frame, across: number, down: number): number {
  const unit = Math.min(width / across, height / down);
  context.translate((width - across * unit) / 2, (height - down * unit) / 2);
  return unit;
}

function paintAfresh(frame: Frame, paint: (frame: Frame) => void): void {
  const { context, width, height, density } = frame;
  context.save();
  context.scale(density, density);
  context.clearRect(0, 0, width + 1, height + 1);
  withTileHook(frame.tileHook, () => paint(frame));
  context.restore();
}
