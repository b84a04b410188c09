import { FIELD } from '@recreo/arkanoid';
import { font } from '@recreo/ui/legacy';
import { CHALK } from './palette';

/** Words across the centre of the screen. */
export interface Banner {
  readonly title: string;
  readonly lines: readonly string[];
  /** Whether play has stopped, and the field fades behind them. */
  readonly dims?: boolean;
}

const MARGIN = 16;

/** `height` is the screen's, which has a strip below the field. */
export function drawBanner(
  context: CanvasRenderingContext2D,
  banner: Banner,
  height: number,
): void {
  const [x, y, room] = [FIELD.width / 2, height / 2, FIELD.width - 2 * MARGIN];
  context.fillStyle = 'rgb(14 12 34 / 0.55)';
  if (banner.dims) context.fillRect(0, 0, FIELD.width, height);
  else context.fillRect(0, y - 36, FIELD.width, 72 + 22 * banner.lines.length);

  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = CHALK;
  context.font = font(banner.dims ? 44 : 36, 800);
  context.fillText(banner.title, x, y, room);
  context.fillStyle = '#d5d0ee';
  context.font = font(17, 550);
  banner.lines.forEach((line, i) =>
    context.fillText(line, x, y + (banner.dims ? 42 : 35) + 26 * i, room),
  );
}
