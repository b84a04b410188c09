/**
 * What ranked players study with: other programs' recordings and game IDs, the figures of a game,
 * and a review of its guesses.
 *
 * @module @recreo/minesweeper/video
 */
export { figuresOf, type Figures } from './figures';
export { isGameId, parseGameId, type GameId } from './game-id';
export { isVideo, parseVideo } from './parse-video';
export { review, type Review, type ReviewedMove, type ReviewOptions } from './review';
export type { Clicks, PathPoint, Video, VideoFormat } from './types';
