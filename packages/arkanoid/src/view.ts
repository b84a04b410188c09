import { BRICK_HEIGHT, BRICK_WIDTH, clamp, COLUMNS, HEIGHT, PADDLE_TOP, WIDTH } from './field';
import { toBricks, type Grid } from './grid';
import { drawPicture, nearestLetter } from './picture';
import { levelsOf } from './progress';
import type { Brick, Level, Point, State, View } from './types';

// Most ticks leave the grid alone. Keeping its list lets a renderer skip them with `===`.
const brickLists = /* @__PURE__ */ new WeakMap<Grid, readonly Brick[]>();

/** What a player sees. */
export function view(state: State): View {
  const levels = levelsOf(state);
  let bricks = brickLists.get(state.grid);
  if (!bricks) brickLists.set(state.grid, (bricks = toBricks(state.grid)));
  return {
    rules: state.rules,
    status: state.status,
    level: state.level,
    levelName: levels[state.level]!.name,
    levelCount: levels.length,
    builtIn: state.levels === null,
    score: state.score,
    lives: state.lives,
    ticks: state.ticks,
    bricks,
    bricksLeft: state.bricksLeft,
    paddle: state.paddle,
    balls: state.balls,
    countdown: state.countdown,
    capsules: state.capsules,
    shots: state.shots,
    exitOpen: state.exitOpen,
  };
}

/** A level in the letters of a level file: a colour's initial, a number of hits, or `#`. */
export function levelToText({ bricks }: Pick<Level, 'bricks'>): string {
  return drawPicture(bricks, nearestLetter).join('\n');
}

const LETTERS_A_BRICK = 4;
const LETTER_WIDTH = BRICK_WIDTH / LETTERS_A_BRICK;

/** The field in text: `[RR]` is a brick, `o` a ball, `=` the paddle, `$` a capsule, `!` a shot. */
export function toText(state: State): string {
  const { paddle, level, score, lives } = state;
  const width = COLUMNS * LETTERS_A_BRICK;
  const rows = Array.from({ length: HEIGHT / BRICK_HEIGHT }, () =>
    new Array<string>(width).fill(' '),
  );
  const put = ({ x, y }: Point, text: string) => {
    const row = rows[clamp(Math.floor(y / BRICK_HEIGHT), 0, rows.length - 1)]!;
    const column = Math.floor(clamp(x, 0, WIDTH - text.length * LETTER_WIDTH) / LETTER_WIDTH);
    row.splice(column, text.length, ...Array.from(text));
  };

  for (const brick of toBricks(state.grid)) {
    const corner = { x: brick.column * BRICK_WIDTH, y: brick.row * BRICK_HEIGHT };
    put(corner, `[${nearestLetter(brick).repeat(2)}]`);
  }
  const leftEnd = { x: paddle.x - paddle.width / 2, y: PADDLE_TOP + BRICK_HEIGHT / 2 };
  put(leftEnd, '='.repeat(Math.round(paddle.width / LETTER_WIDTH)));
  for (const capsule of state.capsules) put(capsule, '$');
  for (const shot of state.shots) put(shot, '!');
  for (const ball of state.balls) put(ball, 'o');

  return [
    `Level ${level + 1}  Score ${score}  Lives ${lives}`,
    `+${'-'.repeat(width)}+`,
    ...rows.map((row) => `|${row.join('')}|`),
  ].join('\n');
}
