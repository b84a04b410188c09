// The rules of a lock, as far as a match cares: spins, chains, attack and garbage.
import { kicksInto } from '../moves/generator';
import { Node, T_PIECE } from './node';
import { columnAt } from './slots';

export const enum Spin {
  None,
  Mini,
  Full,
}

/** The attack table, in bytes at these offsets. */
const enum Table {
  /** Five entries for each kind of spin. */
  Lines = 0,
  BackToBack = 15,
  PerfectClear = 16,
  /** 1 if the rules count chains and perfect clears. */
  HasBonuses = 17,
  /** 1 if the T can spin. */
  HasSpins = 18,
  Combo = 19,
}
const MAX_COMBO = 99;

/** Input. */
export const ATTACK_TABLE = memory.data(Table.Combo + MAX_COMBO + 1);

const FIFTH_KICK = 1 << 4;
const MAX_RISE = 8;

/** The best spin with which the T just generated can lock at a position of `board`. */
export function spinAt(board: usize, rotation: i32, x: i32, y: i32): Spin {
  if (!load<u8>(ATTACK_TABLE, Table.HasSpins)) return Spin.None;
  const middle = x + i32(rotation != 1);
  // The three rows around the T's middle, with the floor filled.
  const row = y + i32(rotation != 0);
  const left = ((columnAt(board, middle - 1) << 1) | 1) >> row;
  const right = ((columnAt(board, middle + 1) << 1) | 1) >> row;
  // Clockwise from the top left, so that in rotation r the T points between r and r + 1.
  const corners = ((left >> 2) & 1) | ((right >> 1) & 2) | ((right & 1) << 2) | ((left & 1) << 3);
  if (popcnt(corners) < 3) return Spin.None;
  const kicks = kicksInto(T_PIECE, rotation, x, y);
  if (kicks == 0) return Spin.None;
  const facesBoth = (((corners | (corners << 4)) >> rotation) & 3) == 3;
  return facesBoth || (kicks & FIFTH_KICK) != 0 ? Spin.Full : Spin.Mini;
}

/** Moves a node's chains and garbage on after a lock, and returns the rows that it sends. */
export function applyAttack(node: usize, lines: i32, spin: Spin, isEmpty: bool): i32 {
  const incoming = <i32>load<u8>(node, Node.Incoming);
  if (lines == 0) {
    const rises = min(incoming, MAX_RISE);
    store<u8>(node, 0, Node.Combo);
    store<u8>(node, incoming - rises, Node.Incoming);
    store<u8>(node, load<u8>(node, Node.Risen) + rises, Node.Risen);
    return 0;
  }
  const combo = <i32>load<u8>(node, Node.Combo);
  const isDifficult = lines == 4 || spin != Spin.None;
  let attack = entry(Table.Lines + spin * 5 + lines) + entry(Table.Combo + combo);
  if (entry(Table.HasBonuses)) {
    if (isDifficult && load<u8>(node, Node.BackToBack)) attack += entry(Table.BackToBack);
    if (isEmpty && load<u8>(node, Node.Risen) == 0) attack = entry(Table.PerfectClear);
    store<u8>(node, min(combo + 1, MAX_COMBO), Node.Combo);
    store<u8>(node, i32(isDifficult), Node.BackToBack);
  }
  store<u8>(node, max(incoming - attack, 0), Node.Incoming);
  return attack;
}

function entry(at: i32): i32 {
  return load<u8>(ATTACK_TABLE + at);
}
