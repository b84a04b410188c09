import { copyJson, isRecord } from '@recreo/core/authoring';
import { shapeOf, type Direction, type PieceSet } from './pieces';
import type { Kicks, KickTable, PieceLetter, Pose, Shift, ShiftsByRotation, Turns } from './types';

export const KICK_NAMES = ['none', 'classic', 'srs', 'srs+'] as const;
export const MAX_KICKS = 32;
export const MAX_SHIFT = 4;

// prettier-ignore
const SRS_JLSTZ: ShiftsByRotation = [
  [[0, 0], [-1, 0], [-1,  1], [ 0, -2], [-1, -2]], // 0 to R
  [[0, 0], [ 1, 0], [ 1, -1], [ 0,  2], [ 1,  2]], // R to 2
  [[0, 0], [ 1, 0], [ 1,  1], [ 0, -2], [ 1, -2]], // 2 to L
  [[0, 0], [-1, 0], [-1, -1], [ 0,  2], [-1,  2]], // L to 0
];

// prettier-ignore
const NAMED: Readonly<Record<Exclude<Kicks, KickTable>, KickTable>> = {
  none: {},
  // One column right, then one left. The I goes on to try two.
  classic: {
    I: /* @__PURE__ */ always([[0, 0], [1, 0], [-1, 0], [2, 0], [-2, 0]]),
    JLSTZ: /* @__PURE__ */ always([[0, 0], [1, 0], [-1, 0]]),
  },
  // The Super Rotation System.
  srs: {
    I: /* @__PURE__ */ reversible([
      [[0, 0], [-2, 0], [ 1,  0], [-2, -1], [ 1,  2]], // 0 to R
      [[0, 0], [-1, 0], [ 2,  0], [-1,  2], [ 2, -1]], // R to 2
      [[0, 0], [ 2, 0], [-1,  0], [ 2,  1], [-1, -2]], // 2 to L
      [[0, 0], [ 1, 0], [-2,  0], [ 1, -2], [-2,  1]], // L to 0
    ]),
    JLSTZ: /* @__PURE__ */ reversible(SRS_JLSTZ),
  },
  // SRS with kicks for the I that are the same in a mirror, and kicks for half turns.
  'srs+': {
    I: {
      clockwise: [
        [[0, 0], [ 1, 0], [-2,  0], [-2, -1], [ 1,  2]], // 0 to R
        [[0, 0], [-1, 0], [ 2,  0], [-1,  2], [ 2, -1]], // R to 2
        [[0, 0], [ 2, 0], [-1,  0], [ 2,  1], [-1, -2]], // 2 to L
        [[0, 0], [ 1, 0], [-2,  0], [ 1, -2], [-2,  1]], // L to 0
      ],
      anticlockwise: [
        [[0, 0], [-1, 0], [ 2,  0], [ 2, -1], [-1,  2]], // 0 to L
        [[0, 0], [-1, 0], [ 2,  0], [-1, -2], [ 2,  1]], // R to 0
        [[0, 0], [-2, 0], [ 1,  0], [-2,  1], [ 1, -2]], // 2 to R
        [[0, 0], [ 1, 0], [-2,  0], [ 1,  2], [-2, -1]], // L to 2
      ],
      half: [
        [[0, 0], [ 0,  1]], // 0 to 2
        [[0, 0], [ 1,  0]], // R to L
        [[0, 0], [ 0, -1]], // 2 to 0
        [[0, 0], [-1,  0]], // L to R
      ],
    },
    JLSTZ: /* @__PURE__ */ reversible(SRS_JLSTZ, [
      [[0, 0], [ 0,  1], [ 1,  1], [-1,  1], [ 1, 0], [-1, 0]], // 0 to 2
      [[0, 0], [ 1,  0], [ 1,  2], [ 1,  1], [ 0, 2], [ 0, 1]], // R to L
      [[0, 0], [ 0, -1], [-1, -1], [ 1, -1], [-1, 0], [ 1, 0]], // 2 to 0
      [[0, 0], [-1,  0], [-1,  2], [-1,  1], [ 0, 2], [ 0, 1]], // L to R
    ]),
  },
};

const IN_PLACE: readonly Shift[] = [[0, 0]];

/** The shifts to try for a turn. With none, the piece does not turn. */
export function kicksFor(
  rules: PieceSet & { readonly kicks: Kicks },
  pose: Pick<Pose<string>, 'piece' | 'rotation'>,
  direction: Direction,
): readonly Shift[] {
  const { kicks } = rules;
  const { piece, rotation: from } = pose;
  const table = typeof kicks === 'string' ? NAMED[kicks] : kicks;
  const named = table[piece as PieceLetter];
  const { isSymmetric, cells } = shapeOf(rules, pose);
  if (!named && isSymmetric) return [];
  // Stored games rely on a table without an I leaving that tetromino with no kicks.
  const turns = named ?? (piece === 'I' && cells.length === 4 ? undefined : table.JLSTZ);
  if (direction === 2) return turns?.half?.[from] ?? IN_PLACE;
  return (direction === 1 ? turns?.clockwise : turns?.anticlockwise)?.[from] ?? IN_PLACE;
}

/**
 * The options, or the saved state, with which a game of an earlier `rulesVersion` plays as it did.
 * In version 1, `srs+` turned the I anticlockwise by the reverse of the clockwise kicks, as SRS
 * does, so such a game has that table written out.
 */
export function upgrade<Game extends { readonly variant?: { readonly kicks?: Kicks } }>(
  game: Game,
  rulesVersion: number,
): Game {
  if (rulesVersion > 1 || !isRecord(game) || game.variant?.kicks !== 'srs+') return game;
  const { I, JLSTZ } = copyJson(NAMED['srs+']);
  const kicks = { I: reversible(I!.clockwise!, I!.half), JLSTZ };
  return { ...game, variant: { ...game.variant, kicks } };
}

function always(shifts: readonly Shift[]): Turns {
  const byRotation = [shifts, shifts, shifts, shifts];
  return { clockwise: byRotation, anticlockwise: byRotation };
}

/** A turn back takes the shifts of the clockwise turn that it undoes, negated. */
function reversible(clockwise: ShiftsByRotation, half: ShiftsByRotation = []): Turns {
  // Subtracting from 0 never gives -0, which is not a small integer to a JavaScript engine.
  const negate = ([x, y]: Shift): Shift => [0 - x, 0 - y];
  return {
    clockwise,
    anticlockwise: clockwise.map((_, from) => clockwise.at(from - 1)!.map(negate)),
    half,
  };
}
