// From one ball to the next, and from one level to the next.
import { setActive } from './activate';
import { recountGrid, withHits } from './bricks';
import { builtInLevels, fitBuiltIn } from './built-in';
import type { Draft, Events } from './draft';
import { toGrid } from './grid';
import { ballOnPaddle } from './paddle';
import { boundsOf, HOLD_TICKS } from './rules';
import type { Level, State } from './types';

export function levelsOf({
  levels,
  rules,
}: Pick<State<string>, 'levels' | 'rules'>): readonly Level<string>[] {
  return levels ?? builtInLevels(rules);
}

/** Builds the wall of the game's level, and puts a ball on the paddle. */
export function startLevel(game: Draft): void {
  const field = boundsOf(game);
  const { bricks, bonuses = [] } = levelsOf(game)[game.level]!;
  const fitted = game.variant && !game.levels ? fitBuiltIn(bricks, field) : bricks;
  game.grid = toGrid(
    fitted.map((brick) => (brick.kind ? withHits(game, brick, brick.hits) : brick)),
    field,
  );
  recountGrid(game);
  if (game.active) game.bonuses = bonuses;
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

function prepareServe(game: Draft): void {
  if (game.active) game.paddle.size = 0;
  setActive(game, [], undefined);
  game.balls = [ballOnPaddle(game, true)];
  game.countdown = HOLD_TICKS;
  game.capsules = [];
  game.shots = [];
}
