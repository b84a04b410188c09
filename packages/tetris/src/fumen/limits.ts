import { GameError } from '@recreo/core';

/** The longest fumen, with any text around it: 4 MiB. */
export const MAX_LENGTH = 4_194_304;

/** A page can be three digits long, so the length alone would not bound the memory. */
export const MAX_PAGES = 100_000;

export function checkPageCount(count: number): void {
  if (count <= MAX_PAGES) return;
  throw new GameError('too-large', `The fumen has more than the limit of ${MAX_PAGES} pages.`);
}
