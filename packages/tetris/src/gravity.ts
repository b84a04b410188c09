import { dropDistance } from './board';
import type { Draft, Events } from './draft';
import { lock } from './lock';
import { descend, landsSpent, withClocks } from './movement';
import { rowTime, RULE_SETS, TICK } from './rules';
import type { ActivePiece } from './types';

/** Lets one tick pass: a piece in the air falls, and a resting one comes nearer to locking. */
export function tick(game: Draft, active: ActivePiece, events: Events): void {
  const rules = RULE_SETS[game.rules];
  const period = rowTime(rules, game.level);
  const pull = Math.floor((active.fall + TICK) / period);
  const fall = (active.fall + TICK) % period;
  const room = dropDistance(game.board, active);
  const rested = active.rested + (room === 0 ? 1 : 0);
  const next = descend(withClocks(active, fall, rested), Math.min(pull, room));

  game.ticks++;
  const locks =
    room === 0
      ? rested >= rules.lockDelay || (rules.gravityLocks && pull > 0)
      : landsSpent(rules, game.board, active, next);
  if (locks) lock(game, next, events);
  else game.active = next;
}
