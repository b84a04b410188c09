import { checkBlock, checkList } from './blocks';
import { checkRectangle, countColors, countTiles, hasBlock } from './board';
import { collapse } from './collapse';
import { checkVariant, MIN_BLOCK_SIZE, rulesOf } from './rules';
import type { Block, Board, RuleSet, Variant } from './types';

/** What removing `block` would add to the score, with the bonus or deduction if the game then ends. */
export function points(block: Block, board: Board, variant?: Variant): number {
  const rules = rulesOf({ variant: checkVariant(variant) });
  const { length } = checkList(block);
  const earned = pointsFor(length, length === countTiles(checkRectangle(board)), rules);
  if (!rules.deduction || length < MIN_BLOCK_SIZE) return earned;
  const left = collapse(board, checkBlock(block, board));
  return hasBlock(left) ? earned : earned - deductionFor(left, rules);
}

export function pointsFor(size: number, clearsBoard: boolean, { offsets, bonus }: RuleSet): number {
  if (size < MIN_BLOCK_SIZE) return 0;
  return (size - offsets[0]) * (size - offsets[1]) + (clearsBoard ? bonus : 0);
}

/** What a game loses by ending on `board`. */
export function deductionFor(board: Board, { deduction }: RuleSet): number {
  if (!deduction) return 0;
  const excesses = [...countColors(board).values()].map((tiles) => Math.max(tiles - 2, 0));
  return excesses.reduce((sum, excess) => sum + excess * excess, 0);
}
