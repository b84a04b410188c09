import { effectsOf, FIELD, rulesOf, type Brick, type Capsule, type View } from '@recreo/arkanoid';
import { PALETTE } from '../../picture/palette';
import type { Picture, Shape } from '../../picture/shapes';
import { circle, framed, group, line, rect, text, tile } from './common';

const { brickWidth, brickHeight, capsuleWidth, capsuleHeight, paddleHeight, ballRadius } = FIELD;

const KIND_SIGNS = { explosive: '*', regenerating: '=', growing: '+' };
const PADDLE_ENDS = { enlarge: 'blue', catch: 'green', laser: 'red' };
const STRIPES = [8, 14, 20].map((x) => line([x, 10, x + 4, 4], 1.75, `${PALETTE.dark}90`));

/** The game names its colours as the palette does, or writes them out. */
const colorOf = (name: string) =>
  name === 'white' ? PALETTE.ink : ((PALETTE as Readonly<Record<string, string>>)[name] ?? name);

/** The list is the same one until a brick changes. */
const walls = new WeakMap<View['bricks'], Shape[]>();

export function drawArkanoid(view: View): Picture {
  const { bricks, paddle, score, level, lives, status } = view;
  const { width, height, paddleTop } = view.field ?? FIELD;
  const { darkness, floor } = effectsOf(view);
  if (!walls.has(bricks)) walls.set(bricks, bricks.map(drawBrick));
  const left = paddle.x - paddle.width / 2;
  const ends = colorOf(paddle.power ? PADDLE_ENDS[paddle.power] : 'yellow');
  const shapes = [
    ...(darkness ? [] : walls.get(bricks)!),
    ...(floor ? [rect(0, height - 2, width, 2, PALETTE.cyan)] : []),
    ...(view.exitOpen ? [rect(width - 4, paddleTop - 16, 6, 32, PALETTE.green, 3)] : []),
    ...view.capsules.map((capsule) => drawCapsule(view, capsule)),
    ...view.shots.map(({ x, y }) => line([x, y, x, y + 8], 3, PALETTE.red)),
    rect(left, paddleTop, paddle.width, paddleHeight, ends, paddleHeight / 2),
    rect(left + 10, paddleTop, paddle.width - 20, paddleHeight, PALETTE.ink),
    ...view.balls.map(({ x, y }) => circle(x, y, ballRadius, '#ffffff')),
  ];
  return framed({ width, height, shapes }, { score, level: level + 1, lives }, status);
}

/** It shows its kind and the hits that it has left, or stripes if it never breaks. */
function drawBrick({ row, column, color, hits, kind }: Brick): Shape {
  const label = `${kind ? KIND_SIGNS[kind] : ''}${hits !== null && hits > 1 ? hits : ''}`;
  return group(column * brickWidth, row * brickHeight, [
    ...tile(colorOf(color), brickWidth, brickHeight),
    ...(hits === null ? STRIPES : [text(brickWidth / 2, 7, label, 9, PALETTE.dark, 'center')]),
  ]);
}

function drawCapsule(view: View, { x, y, kind }: Capsule): Shape {
  const { color = 'purple', letter = kind.slice(0, 2) } = rulesOf(view).powerUps[kind]!;
  return group(x, y, [
    rect(
      -capsuleWidth / 2,
      -capsuleHeight / 2,
      capsuleWidth,
      capsuleHeight,
      colorOf(color),
      capsuleHeight / 2,
    ),
    text(0, 0, letter, 8, PALETTE.dark, 'center'),
  ]);
}
