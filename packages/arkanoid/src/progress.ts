// From one ball to the next, and from one level to the next.
import { builtInLevels } from './built-in';
import { rollEitherWay, type Draft, type Events } from './draft';
import { REST_Y, WIDTH } from './field';
import { countReachable, toGrid } from './grid';
import { reachOf, widthWith } from './paddle';
import { HOLD_TICKS, RULES } from './rules';
import type { Level, State } from './types';
import { launch } from './velocity';

export function levelsOf({ levels, rules }: Pick<State, 'levels' | 'rules'>): readonly Level[] {
  return levels ?? builtInLevels(rules);
}

/** Builds the wall of the game's level, and puts a ball on the paddle. */
export function startLevel(game: Draft): void {
  game.grid = toGrid(levelsOf(game)[game.level]!.bricks);
  game.bricksLeft = countReachable(game.grid);
  game.exitOpen = false;
  prepareServe(game);
}

/** Ends the level or the life, if the tick has decided either. A cleared level comes first. */
export function settle(game: Draft, events: Events): void {
  const { x, width } = game.paddle;
  const escaped = game.exitOpen && x >= WIDTH - width / 2;
  if (game.bricksLeft <= 0 || escaped) clearLevel(game, events);
  else if (game.balls.length === 0) loseLife(game, events);
}

function clearLevel(game: Draft, events: Events): void {
  events?.push({ type: 'levelCleared', level: game.level });
  if (game.level === levelsOf(game).length - 1) {
    finish(game, 'won', events);
    return;
  }
  game.level++;
  startLevel(game);
  events?.push({ type: 'levelStarted', level: game.level });
}

function loseLife(game: Draft, events: Events): void {
  game.lives--;
  events?.push({ type: 'lifeLost', lives: game.lives });
  if (game.lives === 0) finish(game, 'lost', events);
  else prepareServe(game);
}

function finish(game: Draft, status: 'won' | 'lost', events: Events): void {
  game.status = status;
  events?.push({ type: 'gameOver', status });
}

/** The ball sits off centre, on the side that it will leave by, and never goes straight up. */
function prepareServe(game: Draft): void {
  const { paddle } = game;
  paddle.power = null;
  paddle.width = widthWith(null);
  const offset = rollEitherWay(game, 0.2, 0.5);
  const x = paddle.x + offset * reachOf(paddle);
  const ball = { x, y: REST_Y, vx: 0, vy: 0, held: true, idleBounces: 0 };
  launch(ball, offset, RULES[game.rules].serveSpeed);
  game.balls = [ball];
  game.countdown = HOLD_TICKS;
  game.capsules = [];
  game.shots = [];
}
