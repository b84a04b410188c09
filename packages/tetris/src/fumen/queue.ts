// The pieces that a game must deal for the pages of a fumen to be played. With a hold, a player
// always has the first two pieces of one list to choose from, and a quiz is such a list.
import { GameError } from '@recreo/core';
import type { Options, Piece } from '../types';
import type { FumenPage } from './pages';
import { parseQuiz, type Quiz } from './quiz';

/** The piece that a page locks, if it does. */
export const lockedPose = ({ pose, locks = true }: FumenPage) => (locks ? pose : undefined);

export function impossible(index: number, reason: string): GameError {
  return new GameError('impossible', `Page ${index + 1} cannot be played: ${reason}.`);
}

/** The queue and the held piece of a game: those of its quizzes, or else the pieces as they lock. */
export function findQueue(pages: Iterable<FumenPage>): Pick<Options, 'queue' | 'held'> {
  // Each piece is a letter, or '' for none.
  let heldAtStart = '';
  let dealt = '';
  /** A piece that was passed over, and is still to be played. */
  let waiting = '';
  /** The pieces that a quiz says will come. */
  let coming = '';
  let hasLocked = false;
  let index = 0;

  function followQuiz({ held, current, rest }: Quiz): void {
    if (!hasLocked) heldAtStart = waiting = held.toUpperCase();
    const listed = /^[IOTSZJL]*/.exec((held + current + rest).toUpperCase())![0];
    if (!listed.slice(0, 2).includes(waiting)) {
      throw impossible(index, `its quiz lacks the ${waiting} that was held`);
    }
    coming = listed.replace(waiting, '');
  }

  function play(piece: Piece): void {
    hasLocked = true;
    const isNext = () => coming === '' || coming.startsWith(piece);
    if (piece === waiting && !coming.startsWith(piece)) {
      waiting = '';
      return;
    }
    if (waiting === '' && !isNext()) waiting = draw(coming.charAt(0));
    if (!isNext()) {
      const offered = `the ${waiting} or the ${coming.charAt(0)}`;
      throw impossible(index, `its quiz offers ${offered}, not the ${piece}`);
    }
    draw(piece);
  }

  function draw(piece: string): string {
    dealt += piece;
    coming = coming.slice(1);
    return piece;
  }

  for (const page of pages) {
    const quiz = parseQuiz(page.comment ?? '');
    if (quiz) followQuiz(quiz);
    const pose = lockedPose(page);
    if (pose) play(pose.piece);
    index++;
  }
  return { queue: dealt + coming, ...(heldAtStart && { held: heldAtStart as Piece }) };
}
