/** A position in the search: a board, and then the fields at these offsets. */
export const enum Node {
  /** `f32`: the discounted rewards of the placements that led here. */
  Gain = 48,
  /** `f32`: that, and what the network expects from here on. */
  Score = 52,
  /** `u16`: its parent's place in the layer before. In the first layer, the number of its move. */
  Parent = 56,
  /** The rest are bytes. The piece in reserve, to be played in the place of any other. */
  Spare = 58,
  BackToBack = 59,
  Combo = 60,
  /** Rows of garbage that wait. */
  Incoming = 61,
  /** Rows that have risen. Their holes are unknown, so they only lower the ceiling. */
  Risen = 62,
  IsLost = 63,
  Bytes = 64,
}

export const T_PIECE = 2;
export const NO_PIECE = 7;

export function copyNode(from: usize, to: usize): void {
  for (let at: usize = 0; at < <usize>Node.Bytes; at += 16)
    v128.store(to + at, v128.load(from + at));
}

export function heightOf(column: i32): i32 {
  return 32 - clz(column);
}
