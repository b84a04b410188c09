import type { Position } from '../identify/cells';
import type { Tiles } from '../tiles/tiles';

/** A pattern that only goes forward, and so leaves no states behind. */
export interface Runner {
  advance(generations: number): void;
  population(): number;
  /** They count from `CENTER`, and the next `advance` spoils them. */
  tiles(): Tiles;
  /** A faster `tracePlainly`. It may decline, and has then not advanced. */
  trace?(span: number): Trace[][] | undefined;
}

/** Some cells of a row that were alive in a span, and those of them that were before it and after it. */
export interface Trace extends Position {
  readonly ever: number;
  readonly before: number;
  readonly after: number;
}
