import type { Result } from '@recreo/core';
import { clamp, deepFreeze } from '@recreo/core/authoring';
import { copyBall } from './draft';
import { BRICK_HEIGHT, BRICK_WIDTH, FIELD, fieldFor } from './field';
import { toBricks, type Grid } from './grid';
import { canShoot } from './laser';
import { DIRECTIONS, holdsBall } from './paddle';
import { drawPicture, nearestLetter } from './picture';
import { levelsOf } from './progress';
import { boundsOf, rulesOf } from './rules';
import type { Action, Brick, Field, GridSize, Level, Point, State, View } from './types';

/** Won once the last level is cleared, lost with the last life. */
export function status(state: State<string>): 'playing' | 'won' | 'lost' {
  return state.status;
}

/** The score, which ranks an arcade game, and the time played, which ranks a classic win. */
export function result({ score, ticks }: State<string>): Result {
  return { score, ticks };
}

/** A tick, each `move` that is not already held, and `fire` if it would do something. */
export function actions(state: State<string>): Action[] {
  if (state.status !== 'playing') return [];
  const found: Action[] = [{ type: 'tick' }];
  for (const direction of DIRECTIONS) {
    const held = state.paddle.target === null && state.paddle.direction === direction;
    if (!held) found.push({ type: 'move', direction });
  }
  if (holdsBall(state) || canShoot(state)) found.push({ type: 'fire' });
  return found;
}

// Most ticks leave the grid alone. Keeping its list lets a renderer skip them with `===`.
const brickLists = /* @__PURE__ */ new WeakMap<Grid, readonly Brick<string>[]>();

function listBricks(grid: Grid): readonly Brick<string>[] {
  let bricks = brickLists.get(grid);
  if (!bricks) {
    bricks = Object.freeze(toBricks(grid).map((brick) => Object.freeze(brick)));
    brickLists.set(grid, bricks);
  }
  return bricks;
}

const fields = /* @__PURE__ */ new WeakMap<GridSize, Field>();

function fieldOf(rules: GridSize): Field {
  if (!fields.has(rules)) fields.set(rules, fieldFor(rules));
  return fields.get(rules)!;
}

const frozen = /* @__PURE__ */ new WeakSet();

/** A view shares these parts of the state, which are long and seldom change. */
function freezeOnce<T extends object>(part: T): T {
  if (!frozen.has(part)) frozen.add(deepFreeze(part));
  return part;
}

/** What a player sees. All of it is a copy or is frozen. */
export function view<Name extends string>(state: State<Name>): View<Name>;
/** The same, as `ReturnType` sees it. */
export function view(state: State): View;
export function view(state: State<string>): View<string> {
  const levels = levelsOf(state);
  const seen: View<string> = {
    rules: state.rules,
    status: state.status,
    level: state.level,
    levelName: levels[state.level]!.name,
    levelCount: levels.length,
    builtIn: state.levels === null,
    score: state.score,
    lives: state.lives,
    ticks: state.ticks,
    bricks: listBricks(state.grid),
    bricksLeft: state.bricksLeft,
    paddle: { ...state.paddle },
    balls: state.balls.map(copyBall),
    countdown: state.countdown,
    capsules: state.capsules.map((capsule) => ({ ...capsule })),
    shots: state.shots.map((shot) => ({ ...shot })),
    exitOpen: state.exitOpen,
  };
  if (state.active)
    Object.assign(seen, { active: freezeOnce(state.active), bonuses: freezeOnce(state.bonuses!) });
  return state.variant
    ? Object.assign(seen, { variant: freezeOnce(state.variant), field: fieldOf(rulesOf(state)) })
    : seen;
}

/** A level in the letters of a level file: a colour's initial, a number of hits, or a sign. */
export function levelToText({ bricks }: Pick<Level<string>, 'bricks'>): string {
  const columns = Math.max(FIELD.columns, ...bricks.map(({ column }) => column + 1));
  return drawPicture(bricks, columns, nearestLetter).join('\n');
}

const LETTERS_A_BRICK = 4;
const LETTER_WIDTH = 8;

/** The field in text: `[RR]` is a brick, `o` a ball, `=` the paddle, `$` a capsule, `!` a shot. */
export function toText(state: State<string>): string {
  const { paddle, level, score, lives } = state;
  const field = boundsOf(state);
  const width = field.columns * LETTERS_A_BRICK;
  const rows = Array.from({ length: field.height / BRICK_HEIGHT }, () =>
    new Array<string>(width).fill(' '),
  );
  const put = ({ x, y }: Point, text: string) => {
    const row = rows[clamp(Math.floor(y / BRICK_HEIGHT), 0, rows.length - 1)]!;
    const column = Math.floor(clamp(x, 0, field.width - text.length * LETTER_WIDTH) / LETTER_WIDTH);
    row.splice(column, text.length, ...Array.from(text));
  };

  for (const brick of toBricks(state.grid)) {
    const corner = { x: brick.column * BRICK_WIDTH, y: brick.row * BRICK_HEIGHT };
    put(corner, `[${nearestLetter(brick).repeat(2)}]`);
  }
  const leftEnd = { x: paddle.x - paddle.width / 2, y: field.paddleTop + BRICK_HEIGHT / 2 };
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
