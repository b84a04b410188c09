// Moves in different parts of a board are nearly independent, so the best boards of a layer are
// mostly the same few changes in every combination. A board is novel if it has a column that no
// better board of its layer has. Taking those first keeps each change once, on its best board,
// which is worth a beam several times as wide.
import { columnAt, columns, hashOf } from './board';

const BITS = 15;
/** A check on the hash of each column seen. A newer one overwrites it, which costs only variety. */
const table = memory.data(4 << BITS, 4);
let salt: u64 = 0;

export function resetColumns(): void {
  memory.fill(table, 0, 4 << BITS);
  salt = 0;
}

/** Starts a layer. Another salt is cheaper than clearing the table. */
export function forgetColumns(): void {
  salt += 0x9e3779b97f4a7c15;
}

/** Notes the columns of the loaded board, and says whether any was new. */
export function noteColumns(): bool {
  let isNovel = false;
  for (let x = 0; x < columns; x++) {
    const hash = hashOf(columnAt(x)) + salt;
    const entry = table + <usize>(hash >> (64 - BITS)) * 4;
    isNovel = isNovel || load<u32>(entry) != <u32>hash;
    store<u32>(entry, <u32>hash);
  }
  return isNovel;
}
