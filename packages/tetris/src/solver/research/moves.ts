/** The research game's board is always this wide. */
export const WIDTH = 10;

/** Rows from the floor up, each a mask whose lowest bit is the leftmost column. */
export type Rows = readonly number[];

/** The distinct turns of I, O, T, S, Z, J and L, with rows top first. */
const TURNS = [
  ['####', '#/#/#/#'],
  ['##/##'],
  ['.#./###', '#./##/#.', '###/.#.', '.#/##/.#'],
  ['.##/##.', '#./##/.#'],
  ['##./.##', '.#/##/#.'],
  ['#../###', '##/#./#.', '###/..#', '.#/.#/##'],
  ['..#/###', '#./#./##', '###/#..', '##/.#/.#'],
];

export const PIECE_COUNT = 7;

/** Rows of text, top first, as masks. */
export function toRows(picture: readonly string[]): Rows {
  const toMask = (text: string) =>
    Array.from(text).reduce((mask, cell, x) => (cell === '.' ? mask : mask | (1 << x)), 0);
  return picture.map(toMask).reverse();
}

/** For each piece, every turn at every column from the left. Ties go to the earlier move. */
export function listMoves(): readonly (readonly Rows[])[] {
  return TURNS.map((turns) =>
    turns.flatMap((turn) => {
      const picture = turn.split('/');
      const columns = WIDTH - picture[0]!.length + 1;
      return Array.from({ length: columns }, (_, x) => toRows(picture).map((row) => row << x));
    }),
  );
}
