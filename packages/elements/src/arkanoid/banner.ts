import { effectsOf, engine, FIELD, type Field } from '@recreo/arkanoid';
import type { Frame } from '../authoring';
import type { ArkanoidHost } from './config';
import { screenHeight } from './looks';

/** Words across the centre of the screen. */
export interface Banner {
  readonly title: string;
  readonly lines: readonly string[];
  /** Whether play is paused, and the field fades behind them. */
  readonly dims?: boolean;
  /** The height that they keep below if there is room, so that the wall stays in sight. */
  readonly below?: number;
}

const MARGIN = 16;
const LEAST_HEIGHT = 272;

/** What the lines and the button to play again take, under the title. */
const ROOM_BELOW = 170;

const secondsOf = (ticks: number) => ticks / engine.ticksPerSecond!;

/** What is written across the field now, if anything. `level` is the number that it goes by. */
export function bannerFor(host: ArkanoidHost, level: number): Banner | undefined {
  const { phase, view, bot } = host.controller;
  const labels = host.labels();
  const below = ((view.bricks.at(-1)?.row ?? 0) + 1) * FIELD.brickHeight;
  if (view.status !== 'playing') {
    const live = phase === 'over';
    const verdict = live && host.config().verdict;
    const figures = `${labels.points(host.formatNumber(view.score))} · ${host.formatTime(secondsOf(view.ticks), 1)}`;
    const title = labels[view.status === 'won' && live && bot ? 'demoWon' : view.status];
    return { title, lines: verdict ? [figures, verdict] : [figures], below };
  }
  if (host.interactive()) {
    if (phase === 'paused') return { title: labels.paused, lines: [labels.resumeHint], dims: true };
    if (phase === 'ready') return { title: labels.ready, lines: [labels.startHint], below };
  }
  // A ball held by the catch power has a countdown too, but play goes on around it.
  if (view.countdown === null || effectsOf(view).catch) return undefined;
  return {
    title: String(Math.ceil(secondsOf(view.countdown))),
    lines: [labels.levelNumber(level)],
  };
}

export function drawBanner({ context, color, font }: Frame, banner: Banner, field: Field): void {
  const { title, lines, dims, below = 0 } = banner;
  // The words keep their size on the screen when a large field makes everything else smaller.
  const scale = Math.max(
    1,
    Math.min(field.width / FIELD.width, screenHeight(field) / LEAST_HEIGHT),
  );
  const width = field.width / scale;
  const height = screenHeight(field) / scale;
  const x = width / 2;
  const y = Math.max(height / 2, Math.min(below / scale + 36, height - ROOM_BELOW));
  const room = width - 2 * MARGIN;
  context.save();
  context.scale(scale, scale);
  context.fillStyle = color('screen');
  context.globalAlpha = 0.55;
  if (dims) context.fillRect(0, 0, width, height);
  else context.fillRect(0, y - 36, width, 72 + 22 * lines.length);

  context.globalAlpha = 1;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = color('on-screen');
  context.font = font(dims ? 44 : 36, 800);
  context.fillText(title, x, y, room);
  context.globalAlpha = 0.85;
  context.font = font(17, 550);
  lines.forEach((line, i) => context.fillText(line, x, y + (dims ? 42 : 35) + 26 * i, room));
  context.restore();
}
