// What a game leaves, as the page shows it.
import { census, OBJECT_NAMES } from '@recreo/life/census';
import { initialize, view, type Options, type Picture } from '@recreo/life/extended';
import { renderThumbnail } from './universe';

/** All the objects of one kind. */
export interface Remnant {
  /** An apgcode, `unnamed` or `unsettled`. */
  readonly code: string;
  readonly count: number;
  /** In English. */
  readonly name: string | undefined;
  /** Only where the code draws the object. */
  readonly picture: Picture | undefined;
}

export interface Remains {
  readonly objects: number;
  readonly kinds: number;
  /** The commonest kinds. */
  readonly shown: readonly Remnant[];
}

/** A large soup under some rules leaves thousands. */
const MOST_SHOWN = 120;

export function findRemains(options: Options, onProgress: (generations: number) => void): Remains {
  const state = initialize(options);
  const isConway = view(state).rule === 'B3/S23';
  const counts = Object.entries(census(state, { onProgress }));
  const shown = counts.slice(0, MOST_SHOWN).map(([code, count]) => ({
    code,
    count,
    name: isConway ? OBJECT_NAMES[code] : undefined,
    picture: code.startsWith('x') ? renderThumbnail(code).picture : undefined,
  }));
  return {
    objects: counts.reduce((sum, [, count]) => sum + count, 0),
    kinds: counts.length,
    shown,
  };
}
