// The backdrop and the bricks change far less often than the frames that show them, so each is kept
// as a picture. The backdrop is not left to CSS, which a browser with no GPU would paint on every frame.
import { COLORS, type Brick, type Field } from '@recreo/arkanoid';
import type { Frame } from '../authoring';
import { drawBrick } from './bricks';
import { fillOf, hueOf, screenHeight } from './looks';
import { fillDisc } from './shapes';

interface Layer {
  readonly context: CanvasRenderingContext2D;
  inputs: readonly unknown[];
}

/** The layer that each canvas is drawn over. */
const layers = new WeakMap<object, Layer>();

/** Draws the bricks over the backdrop of a level. */
export function drawWall(frame: Frame, bricks: readonly Brick[], field: Field, level = 0): void {
  const size = [field.width, field.height];
  const colors = [
    frame.color('screen'),
    frame.color('on-glaze'),
    ...COLORS.map((name) => fillOf(frame, name)),
  ];
  const fonts = [frame.font(1), document.fonts.status];
  drawCached(frame, [bricks, level, frame.tileHook, ...size, ...colors, ...fonts], (layer) => {
    drawCached(layer, [level, ...size, colors[0]], (under) =>
      drawBackdrop(under, field, hueOf(level)),
    );
    for (const brick of bricks) drawBrick(layer, brick);
  });
}

/** Draws what `paint` would, which is called only when `given` or the canvas's geometry changes. */
function drawCached(frame: Frame, given: readonly unknown[], paint: (layer: Frame) => void): void {
  const { context } = frame;
  const { width, height } = context.canvas;
  const transform = context.getTransform();
  const inputs = [...given, width, height, transform.a, transform.e, transform.f];
  const layer = layers.get(context) ?? {
    context: document.createElement('canvas').getContext('2d')!,
    inputs: [],
  };
  layers.set(context, layer);
  if (inputs.some((input, i) => input !== layer.inputs[i])) {
    layer.inputs = inputs;
    Object.assign(layer.context.canvas, { width, height });
    layer.context.setTransform(transform);
    paint({ ...frame, context: layer.context });
  }
  context.resetTransform();
  if (width > 0 && height > 0) context.drawImage(layer.context.canvas, 0, 0);
  context.setTransform(transform);
}

/** A dotted backdrop that is lighter at the bottom. It is dark in both themes, so that the ball stands out. */
function drawBackdrop({ context, color }: Frame, field: Field, hue: number): void {
  const width = field.width;
  const height = screenHeight(field);
  const spacing = field.brickWidth;
  const dusk = context.createLinearGradient(0, 0, 0, height);
  dusk.addColorStop(0, `oklch(24% 0.07 ${hue} / 0)`);
  dusk.addColorStop(1, `oklch(24% 0.07 ${hue} / 0.9)`);
  const centre = [width / 2, 2.2 * height] as const;
  const glow = context.createRadialGradient(...centre, 1.1 * height, ...centre, 1.68 * height);
  glow.addColorStop(0, `oklch(48% 0.15 ${hue} / 0.75)`);
  glow.addColorStop(1, `oklch(48% 0.15 ${hue} / 0)`);
  for (const fill of [color('screen'), dusk, glow]) {
    context.fillStyle = fill;
    context.fillRect(0, 0, width, height);
  }
  for (let y = spacing / 2; y < height - 1; y += spacing) {
    for (let x = spacing / 2; x < width; x += spacing)
      fillDisc(context, 'rgb(255 255 255 / 0.09)', { x, y }, 1);
  }
}
