import { describe, expect, it } from 'vitest';
import { PIECES } from '../pieces';
import { dropsOf, toRows } from './drops';
import { measureBoard, tryMove } from './features';

describe('measureBoard', () => {
  it('measures a board that was worked out cell by cell', () => {
    // prettier-ignore
    const board = toRows([
      '..........',
      '..........',
      '#.#.......',
      '#.#..#....',
      '#...##.##.',
      '##.#.####.',
    ]);
    // The heights are 4 1 4 1 2 3 1 2 2 0.
    expect(measureBoard(board)).toEqual({
      rowTransitions: 2 + 2 + 4 + 6 + 6 + 6,
      columnTransitions: 10 + 2 + 2,
      holes: 3,
      wells: 3 + 2 + 1 + 1 + 1 + (2 + 1),
      wellRuns: 6 + 1 + 1 + 1 + 3,
      holeDepth: 3,
      rowsWithHoles: 2,
      columnsWithHoles: 2,
      highestHole: 2,
      coveringRows: 3,
      coveringGaps: 8 + 7 + 5,
      diversity: 3,
      pileHeight: 4,
      edgeHeight: 4,
      crowding: 3 + 3 + 1,
      bumpiness: 3 + 3 + 3 + 1 + 1 + 2 + 1 + 0 + 2,
      cliffs: 3,
      flats: 1,
      steps: 3,
      pits: 2,
      shafts: 1,
      fitsO: 1,
      fitsSZ: 1,
    });
  });

  it('counts the sky as empty above a column that reaches the top', () => {
    expect(measureBoard(toRows(['#.........', '#.........'])).columnTransitions).toBe(10);
  });
});

describe('moves', () => {
  it('are 17, 9 or 34 for a piece', () => {
    expect(PIECES.map((piece) => dropsOf(piece).length)).toEqual([17, 9, 34, 17, 17, 34, 34]);
  });

  it('count the cells of the piece in the rows that they clear', () => {
    const board = toRows(['..........', '..........', '..########', '.#########']);
    const { rows, features } = tryMove(board, toRows(['#.', '##', '#.']));
    expect(rows).toEqual([1, 0, 0, 0]);
    expect(features).toMatchObject({ landingHeight: 1, rowsCleared: 2, erodedCells: 2 * 3 });
  });

  it('may not stick out of the top, even if rows would clear', () => {
    const board = toRows(['.#########', '.#########', '.#########', '#########.']);
    expect(tryMove(board, toRows(['#', '#', '#', '#']))).toBeUndefined();
  });
});
