// The pieces that a game must deal for the pages of a fumen to be played. With a hold, a player
// always has the first two pieces of one list to choose from, and a quiz is such a list.
import { GameError } from '@recreo/core';
import type { Options, Piece } from '../types';
import type { FumenPage } from './pages';
import { parseQuiz, type Quiz } from './quiz';

/** The deal so far. Each piece is a letter, or '' for none. */
interface Deal {
  /** The piece in the hold at the start. */
  held: string;
  /** The pieces that have come from the queue. */
  readonly dealt: string[];
  /** A piece that was passed over, and is still to be played. */
  waiting: string;
  /** The pieces that a quiz says will come. */
  coming: string;
  /** Whether a piece has locked. */
  started: boolean;
}

/** The piece that a page locks, if it does. */
export const lockedPose = ({ pose, locks = true }: FumenPage) => (locks ? pose : undefined);

export function impossible(index: number, reason: string): GameError {
  return new GameError('impossible', `Page ${index + 1} cannot be played: ${reason}.`);
}

/** The queue and the held piece of a game: those of its quizzes, or else the pieces as they lock. */
export function findQueue(pages: Iterable<FumenPage>): Pick<Options, 'queue' | 'held'> {
  const deal: Deal = { held: '', dealt: [], waiting: '', coming: '', started: false };
  let index = 0;
  for (const page of pages) {
    const quiz = parseQuiz(page.comment ?? '');
    if (quiz) followQuiz(deal, quiz, index);
    const pose = lockedPose(page);
    if (pose) play(deal, pose.piece, index);
    index++;
  }
  const queue = deal.dealt.join('') + deal.coming;
  return deal.held === '' ? { queue } : { queue, held: deal.held as Piece };
}

function followQuiz(deal: Deal, { held, current, rest }: Quiz, index: number): void {
  if (!deal.started) deal.held = deal.waiting = held.toUpperCase();
  const listed = /^[IOTSZJL]*/.exec((held + current + rest).toUpperCase())![0];
  if (!listed.slice(0, 2).includes(deal.waiting)) {
    throw impossible(index, `its quiz lacks the ${deal.waiting} that was held`);
  }
  deal.coming = listed.replace(deal.waiting, '');
}

function play(deal: Deal, piece: Piece, index: number): void {
  deal.started = true;
  const isNext = () => deal.coming === '' || deal.coming.startsWith(piece);
  if (piece === deal.waiting && !deal.coming.startsWith(piece)) {
    deal.waiting = '';
    return;
  }
  if (deal.waiting === '' && !isNext()) deal.waiting = draw(deal, deal.coming.charAt(0));
  if (!isNext()) {
    const offered = `the ${deal.waiting} or the ${deal.coming.charAt(0)}`;
    throw impossible(index, `its quiz offers ${offered}, not the ${piece}`);
  }
  draw(deal, piece);
}

function draw(deal: Deal, piece: string): string {
  deal.dealt.push(piece);
  deal.coming = deal.coming.slice(1);
  return piece;
}
