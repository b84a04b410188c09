// The things that move. All is drawn in the field's own pixels.
import {
  effectsOf,
  FIELD,
  isHarmful,
  rulesOf,
  type Capsule,
  type Field,
  type Point,
  type RuleChoice,
  type View,
} from '@recreo/arkanoid';
import { legible, signal, type ColorName, type Frame } from '../authoring';
import { drawOrDelegate } from '../shared';
import { EFFECT_SIGNS, fillOfPowerUp } from './looks';
import type * as Art from './power-up-art';
import { fillDisc, fillPill, strokeSign, writeCentred } from './shapes';

const { paddleHeight, ballRadius, capsuleWidth, capsuleHeight } = FIELD;

const art = signal<typeof Art>();

/** The art for a variant's own power-ups, once it has loaded. It is live, so a canvas is drawn again. */
export function artFor({ variant }: RuleChoice): typeof Art | undefined {
  if (!variant?.powerUps) return undefined;
  // If it fails, capsules keep their letters and colours.
  if (!art.value)
    import('./power-up-art').then(
      (loaded) => (art.value = loaded),
      () => {},
    );
  return art.value;
}

/** Its ends take the colour of its power. It is placed by the centre of its top. */
export function drawPaddle(frame: Frame, view: View, { x, y: top }: Point): void {
  const { context, color } = frame;
  const { width, power } = view.paddle;
  const effects = effectsOf(view);
  const ends = power ? fillOfPowerUp(frame, rulesOf(view).powerUps[power]!) : color('accent');
  const middle = color('on-screen');
  const left = x - width / 2;
  const cap = Math.min(15, width * 0.4);
  if (effects.laser) {
    for (const gun of [left + 6, left + width - 10]) fillPill(context, middle, gun, top - 5, 4, 10);
  }
  fillPill(context, ends, left, top, width, paddleHeight);
  context.fillStyle = middle;
  context.fillRect(left + cap, top, width - 2 * cap, paddleHeight);
  context.fillStyle = 'rgb(24 16 56 / 0.25)';
  context.beginPath();
  context.roundRect(left + 1, top + paddleHeight - 3.5, width - 2, 3.5, [0, 0, 6, 6]);
  context.fill();
  if (effects.catch) fillPill(context, color('green'), left + cap - 2, top, width - 2 * cap + 4, 3);
}

/** A ball with a tail, which thins and fades towards the oldest of its `past` places. */
export function drawBall(
  { context, color }: Frame,
  ball: Point,
  past: readonly Point[],
  tint?: ColorName,
): void {
  const trail = [...past, ball];
  context.save();
  context.strokeStyle = color(tint ?? 'accent');
  context.lineCap = 'round';
  past.forEach((from, i) => {
    const share = (i + 1) / trail.length;
    context.globalAlpha = 0.35 * share;
    context.lineWidth = 2 * ballRadius * share;
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(trail[i + 1]!.x, trail[i + 1]!.y);
    context.stroke();
  });
  context.restore();

  const { x, y } = ball;
  const halo = context.createRadialGradient(x, y, ballRadius, x, y, 3 * ballRadius);
  halo.addColorStop(0, 'rgb(255 236 200 / 0.35)');
  halo.addColorStop(1, 'rgb(255 236 200 / 0)');
  fillDisc(context, halo, ball, 3 * ballRadius);
  fillDisc(context, color(tint ?? 'on-screen'), ball, ballRadius);
}

/** A capsule shows its letter, or else the sign of its effect, or else the start of its name. */
export function drawCapsule(
  frame: Frame,
  game: RuleChoice,
  { x, y, kind }: Capsule<string>,
  scale = 1,
): void {
  const { context, color } = frame;
  const powerUp = rulesOf(game).powerUps[kind] ?? { effects: {} };
  const { letter, effects } = powerUp;
  const fill = fillOfPowerUp(frame, powerUp);
  const more = artFor(game);
  const isPointed = more && kind in rulesOf(game).powerUps && isHarmful(game, kind);
  const body = (style: string, inset: number) => {
    const width = capsuleWidth - 2 * inset;
    const height = capsuleHeight - 2 * inset;
    if (isPointed) more.fillPointed(frame, style, width, height);
    else fillPill(context, style, -width / 2, -height / 2, width, height);
  };
  function drawUsual(): void {
    const centre = { x: 0, y: 0 };
    const ink = legible(context, color('on-glaze'), fill);
    const sign =
      !letter &&
      (more?.signOf(effects) ??
        Object.keys(effects)
          .map((name) => EFFECT_SIGNS[name])
          .find(Boolean));
    body(color(isPointed ? 'red' : 'on-screen'), 0);
    body(fill, isPointed ? 1.75 : 1.25);
    if (sign) strokeSign(context, sign, centre, ink);
    else writeCentred(frame, letter ?? Array.from(kind)[0]!.toUpperCase(), centre, ink);
  }
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  const box = {
    x: -capsuleWidth / 2,
    y: -capsuleHeight / 2,
    width: capsuleWidth,
    height: capsuleHeight,
  };
  drawOrDelegate({ context, name: `capsule ${kind}`, ...box, fill, lit: false, drawUsual });
  context.restore();
}

export function drawShot({ context, color }: Frame, { x, y }: Point): void {
  fillPill(context, color('red'), x - 2, y, 4, 14);
  fillPill(context, color('on-screen'), x - 0.75, y + 1, 1.5, 8);
}

/** A lit doorway in the right wall, level with the paddle. */
export function drawExit({ context, color }: Frame, { width, paddleTop }: Field): void {
  const light = context.createLinearGradient(width - 40, 0, width, 0);
  light.addColorStop(0, 'transparent');
  light.addColorStop(1, color('purple'));
  context.fillStyle = light;
  context.fillRect(width - 40, paddleTop - 18, 40, paddleHeight + 30);
  strokeSign(
    context,
    'm0 0 7 7-7 7m9-14 7 7-7 7',
    { x: width - 22, y: paddleTop - 4 },
    color('on-screen'),
    2.5,
  );
}
