// The exercise as a student might solve it, with nothing taken from the engine.
const SIZES = { easy: [5, 6], medium: [10, 15], hard: [15, 20] };

export function initialize({ difficulty, rows, columns }) {
  if (difficulty) [rows, columns] = SIZES[difficulty];
  const tiles = Array.from({ length: rows * columns }, () => 'ABCD'[Math.floor(Math.random() * 4)]);
  if (tiles.length > 1) tiles[1] = tiles[0];
  const rowAt = (row) => tiles.slice(row * columns, (row + 1) * columns).join('');
  return { board: Array.from({ length: rows }, (_, row) => rowAt(row)), score: 0, finished: false };
}

export function getBlock(board, start) {
  const color = board[start.row][start.column];
  const found = new Map();
  const visit = (row, column) => {
    if (color === '.' || board[row]?.[column] !== color || found.has(`${row} ${column}`)) return;
    found.set(`${row} ${column}`, { row, column });
    for (const by of [-1, 1]) {
      visit(row + by, column);
      visit(row, column + by);
    }
  };
  visit(start.row, start.column);
  return [...found.values()];
}

export function largestBlock(board) {
  return board
    .flatMap((cells, row) => [...cells].map((_, column) => getBlock(board, { row, column })))
    .reduce((largest, block) => (block.length >= largest.length ? block : largest));
}

export function points(block, board) {
  return worth(block, board);
}

function worth({ length }, board) {
  if (length < 2) return 0;
  return (length - 2) ** 2 + (length === board.join('').replaceAll('.', '').length ? 1000 : 0);
}

export function sortBlock(block) {
  return block.toSorted((a, b) => a.row - b.row || a.column - b.column);
}

export function removeBlock(block, state) {
  if (block.length < 2) return state;
  const grid = state.board.map((cells) => [...cells]);
  for (const { row, column } of block) grid[row][column] = '.';
  const stacks = grid[0]
    .map((_, column) =>
      grid
        .map((cells) => cells[column])
        .join('')
        .replaceAll('.', ''),
    )
    .filter(Boolean)
    .map((stack) => stack.padStart(grid.length, '.'));
  const board = grid.map((cells, row) =>
    stacks
      .map((stack) => stack[row])
      .join('')
      .padEnd(cells.length, '.'),
  );
  const finished = ![...board, ...stacks].some((line) => /([A-D])\1/.test(line));
  return { board, score: state.score + worth(block, state.board), finished };
}
