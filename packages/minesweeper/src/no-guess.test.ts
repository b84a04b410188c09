import { expect, it } from 'vitest';
import { initialize, layout, status, step } from '.';
import { failure, listNeighbours, reveal } from './play.fixture';

/** Plays through `step`, seeing only the board, by sets of cells with so many mines among them. */
function deduce(start) {
  const around = listNeighbours(start.board);
  const width = start.board[0].length;
  const mines = new Set();
  let state = start;
  for (let learned = true; learned && status(state) === 'playing';) {
    const marks = state.board.join('');
    const factOf = (cells, total) => ({
      cells: cells.filter((cell) => marks[cell] === '#' && !mines.has(cell)),
      mines: total - cells.filter((cell) => mines.has(cell)).length,
    });
    const facts = [...marks]
      .flatMap((mark, cell) => (mark === '#' ? [] : [factOf(around[cell], Number(mark))]))
      .filter(({ cells }) => cells.length > 0);
    facts.push(factOf([...around.keys()], state.mines), { cells: [], mines: 0 });

    learned = false;
    for (const a of facts) {
      for (const b of facts) {
        const onlyA = a.cells.filter((cell) => !b.cells.includes(cell));
        if (a.mines - b.mines !== onlyA.length) continue;
        const onlyB = b.cells.filter((cell) => !a.cells.includes(cell));
        for (const cell of onlyA) mines.add(cell);
        for (const cell of onlyB)
          state = step(state, reveal(Math.floor(cell / width), cell % width));
        learned ||= onlyA.length + onlyB.length > 0;
      }
    }
  }
  return status(state);
}

const begin = (options, row, column) =>
  step(initialize({ noGuess: true, ...options }), reveal(row, column));

it.each([
  [{ difficulty: 'easy' }, 12],
  [{ difficulty: 'easy', firstClick: 'safe' }, 12],
  [{ difficulty: 'medium' }, 2],
  [{ difficulty: 'hard' }, 2],
  [{ rows: 8, columns: 8, mines: 24 }, 12],
  [{ rows: 1, columns: 12, mines: 3 }, 12],
  [{ rows: 4, columns: 4, mines: 5, firstClick: 'safe' }, 12],
])('deals %j boards that a plain deduction clears', (options, games) => {
  for (let seed = 0; seed < games; seed++) {
    const state = begin({ ...options, seed }, 0, seed % 4);
    expect(layout(state).join('').replaceAll('.', '')).toHaveLength(state.mines);
    if (state.firstClick === 'opening') expect(state.board[0][seed % 4]).toBe('0');
    expect(deduce(state)).toBe('won');
  }
});

it('is checked by a deduction that ordinary deals defeat', () => {
  const ends = [1, 2, 3].map((seed) =>
    deduce(begin({ rows: 8, columns: 8, mines: 24, seed, noGuess: false }, 0, 0)),
  );
  expect(ends).toEqual(['playing', 'playing', 'playing']);
});

it('is frozen', () => {
  const deals = [1, 2, 3].map((seed) =>
    layout(begin({ rows: 7, columns: 12, mines: 28, seed }, 3, 3)),
  );
  expect(deals[0].map((_, row) => deals.map((rows) => rows[row]).join('  ')))
    .toMatchInlineSnapshot(`
    [
      ".*.*.*.*.*..  *...*.....**  ..*.*...**.*",
      "..*.*..****.  *...***..***  .***.*.**...",
      ".....****...  *........***  ........*...",
      "......*...**  **.......*..  .*.....*...*",
      "........*...  .*......*...  *....**....*",
      "**..*......*  *.......*...  **...*...*..",
      "*....*.**..*  ....*..*****  **.......***",
    ]
  `);
});

it('throws rather than deal a board that ends in a guess', () => {
  const options = { rows: 2, columns: 2, mines: 1, seed: 1, firstClick: 'safe' };
  expect(failure(() => begin(options, 0, 0))).toMatch(/^over-budget: No board of 2 × 2/);
});
