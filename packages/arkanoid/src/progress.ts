// From one ball to the next, and from one level to the next.
import { recountGrid, withHits } from './bricks';
import { builtInLevels, fitBuiltIn } from './built-in';
import { rollEitherWay, type Draft, type Events } from './draft';
import { restingY } from './field';
import { toGrid } from './grid';
import { reachOf, widthWith } from './paddle';
import { boundsOf, HOLD_TICKS, rulesOf } from './rules';
import type { Level, State } from './types';
import { launch } from './velocity';

export function levelsOf({ levels, rules }: Pick<State, 'levels' | 'rules'>): readonly Level[] {
  return levels ?? builtInLevels(rules);
}

/** Builds the wall of the game's level, and puts a ball on the paddle. */
export function startLevel(game: Draft): void {
  const field = boundsOf(game);
  const { bricks } = levelsOf(game)[game.level]!;
  const fitted = game.variant && !game.levels ? fitBuiltIn(bricks, field) : bricks;
  game.grid = toGrid(
    fitted.map((brick) => (brick.kind ? withHits(game, brick, brick.hits) : brick)),
    field,
  );
  recountGrid(game);
  game.exitOpen = false;
  prepareServe(game);
}

/** Ends the level or the life, if the tick has decided either. A cleared level comes first. */
export function endLevelOrLife(game: Draft, events: Events): void {
  const { x, width } = game.paddle;
  const escaped = game.exitOpen && x >= boundsOf(game).width - width / 2;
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
  paddle.width = widthWith(null, game);
  const offset = rollEitherWay(game, 0.2, 0.5);
  const x = paddle.x + offset * reachOf(paddle);
  const ball = { x, y: restingY(boundsOf(game)), vx: 0, vy: 0, held: true, idleBounces: 0 };
  launch(ball, offset, rulesOf(game).serveSpeed);
  game.balls = [ball];
  game.countdown = HOLD_TICKS;
  game.capsules = [];
  game.shots = [];
}
