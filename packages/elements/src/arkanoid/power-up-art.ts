// What only a game with power-ups of its own needs drawn. `pieces.ts` imports it on first use.
import { effectsOf, rulesOf, type Effects, type Point, type View } from '@recreo/arkanoid';
import type { ColorName, Frame } from '../authoring';

/** The sign of the first of these effects that has one, if it is not one of our seven capsules'. */
export function signOf(effects: Effects): string | undefined {
  const { points, lives = 0, resize = 0, time = 0, paddleWidth = 1, ballSpeed = 1 } = effects;
  const signs: [applies: unknown, path: string][] = [
    [effects.random, 'M-2.2-1.8a2.2 2 0 1 1 3.3 1.7Q0 .4 0 1.3M0 3.7v.1'],
    [effects.collect, 'M0-4l1.2 2.8 3 .2-2.3 2 .7 3L0 2.4-2.6 4l.7-3-2.3-2 3-.2z'],
    [effects.through, 'M-7 0H7M4.5-2.5 7 0 4.5 2.5M-3-3.5v7M.5-3.5v7'],
    [effects.explosive, 'M0-4v8M-5.5 0h11M-3.2-3l6.4 6m0-6-6.4 6'],
    [effects.weak, 'M-1.5-3.2a3.5 3.5 0 0 0 0 6.4M2-3a3.5 3.5 0 0 1 0 6'],
    [effects.chaos, 'M-6.5 2-3.5-3-1 3 2-2l1.5 4 3-4.5'],
    [effects.floor, 'M-6 3.5H6M-4-3.5 0 1l4-4.5'],
    [effects.frozen, 'M0-4v8M-3.5-2l7 4m0-4-7 4'],
    [effects.ghost, 'M-3.5 3.7V-.3a3.5 3.5 0 0 1 7 0v4L1.7 2.4 0 3.7-1.7 2.4z'],
    [effects.darkness, 'M0-3.7A3.7 3.7 0 1 0 3.7 1 3.2 3.2 0 0 1 0-3.7z'],
    [effects.magnet, 'M-3.5 3.5V0a3.5 3.5 0 0 1 7 0v3.5M-5 3.5h3m4 0h3'],
    [effects.drops, 'M-4-3.5v2M0-2v2M4-3.5v2M-4 1.5v2M0 3v.5M4 1.5v2'],
    [effects.balls, 'M-1 0a2.5 2.5 0 1 0 0 .01M4.5-2.5v5M2 0h5'],
    [resize < 0 || paddleWidth < 1, 'M-7 0h5M-4.5-2.5-2 0l-2.5 2.5M7 0H2m2.5-2.5L2 0l2.5 2.5'],
    [ballSpeed > 1, 'M-4-3-1 0l-3 3m5-6 3 3-3 3'],
    [ballSpeed < 1, 'M4-3 1 0l3 3m-5-6-3 3 3 3'],
    [time > 0, 'M3.8 0a3.8 3.8 0 1 0 0 .01M0-1.8V0l1.4 1'],
    [time < 0, 'M-3-3l6 6m0-6-6 6'],
    [lives < 0, 'M-3.5 0h7'],
    [points && Object.keys(effects).length === 1, 'M0-3.7 3.7 0 0 3.7-3.7 0z'],
  ];
  return signs.find(([applies]) => applies)?.[1];
}

/** A harmful capsule has pointed ends, so that its colour is not the only warning. */
export function fillPointed({ context }: Frame, fill: string, width: number, height: number): void {
  const x = width / 2 + height / 7;
  const y = height / 2;
  context.fillStyle = fill;
  context.fill(new Path2D(`M${-x} 0l${y} ${-y}H${x - y}L${x} 0l${-y} ${y}H${y - x}z`));
}

export function ballColor({ through, explosive, weak, chaos }: Effects): ColorName | undefined {
  if (through) return 'cyan';
  if (explosive) return 'orange';
  if (weak) return 'silver';
  return chaos ? 'pink' : undefined;
}

/** The ticks for which a ghost is there after it has moved. */
const GHOST_TICKS = 12;

/** A ghost fades until it is no longer there, and is then only a trace. */
export function paddleOpacity(view: View<string>): number {
  const still = view.ticks - view.paddle.movedAt!;
  if (!effectsOf(view).ghost) return 1;
  return still < GHOST_TICKS ? 1 - (0.4 * still) / GHOST_TICKS : 0.2;
}

/** The floor dims over its last so many ticks. */
const NOTICE_TICKS = 120;

/** From one of the row of power-ups in force to the next. */
const PITCH = 26;

/**
 * The floor, the ice on a frozen paddle, and a row of the power-ups in force with their time.
 * `paddle` is the centre of the paddle's top.
 */
export function drawInForce(
  { context, color }: Frame,
  view: View<string>,
  paddle: Point,
  drawCapsule: (kind: string, at: Point, scale: number) => void,
): void {
  const { width, height, paddleHeight } = view.field!;
  const { powerUps } = rulesOf(view);
  const active = view.active!.map(({ kind, until }) => ({
    ...powerUps[kind]!,
    kind,
    left: (until ?? Infinity) - view.ticks,
  }));
  context.save();
  const floorLeft = Math.max(0, ...active.map(({ effects, left }) => (effects.floor ? left : 0)));
  if (floorLeft > 0) {
    context.globalAlpha = Math.min(1, 0.25 + (0.75 * floorLeft) / NOTICE_TICKS);
    context.fillStyle = color('green');
    context.fillRect(0, height - 1, width, 3);
  }
  if (effectsOf(view).frozen) {
    const half = view.paddle.width / 2 + 3;
    context.globalAlpha = 0.7;
    context.fillStyle = color('cyan');
    context.fillRect(paddle.x - half, paddle.y - 3, 2 * half, paddleHeight + 6);
  }
  context.globalAlpha = 1;
  const pitch = Math.min(PITCH, (width - 2 * PITCH) / active.length);
  active.forEach(({ kind, left, ticks = 1 }, i) => {
    const at = { x: PITCH + i * pitch, y: height + 8 };
    drawCapsule(kind, at, 0.7);
    context.fillStyle = color('on-screen');
    context.fillRect(at.x - 10, at.y + 6, 20 * Math.min(1, left / ticks), 1.5);
  });
  context.restore();
}
