import { createRandom, GameError } from '@recreo/core';
import { mistake } from '@recreo/core/authoring';
import { isMadeOf } from './board';
import type { Draft } from './draft';
import type { PieceSet } from './pieces';
import type { GameRules } from './rules';
import type { State } from './types';

/** The most pieces that a given queue may have. */
const MAX_QUEUE = 100_000;

/** Takes the next piece, and keeps the preview full. After a finite queue comes the held piece. */
export function deal(rules: GameRules, game: Draft): string {
  while (game.queue.length <= rules.preview && !rules.finiteQueue) {
    if (game.bag === '') refill(rules, game);
    game.queue += game.bag.charAt(0);
    game.bag = game.bag.slice(1);
  }
  const piece = game.queue.charAt(0) || game.held!;
  if (game.queue === '') game.held = null;
  game.queue = game.queue.slice(1);
  // The last piece has no other to change places with.
  if (isOutOfPieces(rules, game) && rules.hold) game.hold = 'used';
  return piece;
}

export const isOutOfPieces = ({ finiteQueue }: GameRules, game: State<string>): boolean =>
  finiteQueue && game.queue === '' && game.held === null;

/** Returns `value` if it is a string of the pieces' letters. */
export function checkQueue(
  { letters }: PieceSet,
  value: unknown,
  code: 'invalid-options' | 'invalid-argument',
): string {
  if (typeof value === 'string' && value.length > MAX_QUEUE) {
    const message = `The queue has ${value.length} pieces; it may have ${MAX_QUEUE} at most.`;
    throw new GameError('too-large', message);
  }
  if (isMadeOf(letters, value)) return value;
  throw mistake(code, 'queue', `a string of the letters ${letters.join('')}`, value);
}

/** Uniform pieces are drawn a bag at a time too, since resuming the generator is the slow part. */
function refill({ letters }: PieceSet, game: Draft): void {
  const random = createRandom(game.random);
  const pieces =
    game.randomizer === 'bag'
      ? random.shuffle([...letters])
      : letters.map(() => random.pick(letters));
  game.bag = pieces.join('');
  game.random = random.state();
}
