import { createRandom, GameError } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import type { Draft } from './draft';
import { PIECES } from './pieces';
import type { Piece, RuleSet } from './types';

/** The most pieces that a given queue may have. */
const MAX_QUEUE = 100_000;

/** Takes the next piece, and keeps the preview full. */
export function deal({ preview }: RuleSet, game: Draft): Piece {
  while (game.queue.length <= preview) {
    if (game.bag === '') refill(game);
    game.queue += game.bag.charAt(0);
    game.bag = game.bag.slice(1);
  }
  const piece = game.queue.charAt(0) as Piece;
  game.queue = game.queue.slice(1);
  return piece;
}

/** Returns `value` if it is a string of the pieces' letters. */
export function checkQueue(value: unknown, code: 'invalid-options' | 'invalid-argument'): string {
  if (typeof value === 'string' && value.length > MAX_QUEUE) {
    const message = `The queue has ${value.length} pieces; it may have ${MAX_QUEUE} at most.`;
    throw new GameError('too-large', message);
  }
  if (typeof value === 'string' && !/[^IOTSZJL]/.test(value)) return value;
  throw new GameError(code, `queue must be a string of the letters IOTSZJL, not ${show(value)}.`);
}

/** Uniform pieces are drawn seven at a time too, since resuming the generator is the slow part. */
function refill(game: Draft): void {
  const random = createRandom(game.random);
  const pieces =
    game.randomizer === 'bag' ? random.shuffle([...PIECES]) : PIECES.map(() => random.pick(PIECES));
  game.bag = pieces.join('');
  game.random = random.state();
}
