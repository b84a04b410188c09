import { FIELD, type Brick, type Color } from '@recreo/arkanoid';
import { drawTile, font, GLAZES, type Motif } from '@recreo/ui/legacy';
import { CHALK, glazeOf, INK } from './palette';

const { brickWidth: WIDTH, brickHeight: HEIGHT } = FIELD;

const motifOf = (name: Color): Motif | undefined =>
  name === 'white' ? 'flower' : GLAZES.find(({ token }) => token === name)?.motif;

export const centreOf = ({ row, column }: Pick<Brick, 'row' | 'column'>) => ({
  x: (column + 0.5) * WIDTH,
  y: (row + 0.5) * HEIGHT,
});

/** A brick shows its colour's motif, or the hits that it has left, or stripes if it never breaks. */
export function drawBrick(context: CanvasRenderingContext2D, brick: Brick): void {
  const { color, hits } = brick;
  const [x, y] = [brick.column * WIDTH, brick.row * HEIGHT];
  const motif = hits === 1 ? motifOf(color) : undefined;
  drawTile(context, { fill: glazeOf(color), motif }, x, y, WIDTH, HEIGHT);
  context.fillStyle = 'rgb(255 255 255 / 0.35)';
  context.fillRect(x + 3.5, y + 1.75, WIDTH - 7, 1);

  if (hits === null) drawStripes(context, x, y);
  else if (hits > 1 || color === 'silver') drawHits(context, brick);
}

/** Keeps a picture of a wall, which changes far less often than the frames that show it. */
export function createWallPainter() {
  const layer = document.createElement('canvas');
  let painted: readonly Brick[] | undefined;

  return (context: CanvasRenderingContext2D, bricks: readonly Brick[]): void => {
    const { width, height } = context.canvas;
    if (bricks !== painted || width !== layer.width || height !== layer.height) {
      [layer.width, layer.height] = [width, height];
      const pen = layer.getContext('2d')!;
      pen.setTransform(context.getTransform());
      for (const brick of bricks) drawBrick(pen, brick);
      painted = bricks;
    }
    context.save();
    context.resetTransform();
    context.drawImage(layer, 0, 0);
    context.restore();
  };
}

function drawStripes(context: CanvasRenderingContext2D, x: number, y: number): void {
  context.strokeStyle = 'rgb(60 35 0 / 0.5)';
  context.lineWidth = 2;
  context.lineCap = 'round';
  context.beginPath();
  for (let left = x + 5; left < x + WIDTH - 8; left += 6) {
    context.moveTo(left, y + HEIGHT - 5);
    context.lineTo(left + 4, y + 5);
  }
  context.stroke();
}

function drawHits(context: CanvasRenderingContext2D, brick: Brick): void {
  const { x, y } = centreOf(brick);
  context.font = font(10, 800);
  context.textAlign = 'center';
  // A level may bring any colour, and the outline keeps the number legible on a dark one.
  if (brick.color.startsWith('#')) {
    context.strokeStyle = CHALK;
    context.lineWidth = 2;
    context.strokeText(String(brick.hits), x, y + 3.5);
  }
  context.fillStyle = INK;
  context.fillText(String(brick.hits), x, y + 3.5);
}
