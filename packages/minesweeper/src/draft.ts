import { drawSpan, MAX_SIDE } from './board';
import type { Board } from './types';

/** Rows are edited in stretches this long, so that a narrow flood on a wide board stays cheap. */
const STRETCH = 32;

/** The marks written to one stretch of a row, and the columns that they span. */
interface Edit {
  readonly row: number;
  readonly marks: (string | undefined)[];
  left: number;
  right: number;
}

const stretchAt = (row: number, column: number): number =>
  column - (column % STRETCH) + row * MAX_SIDE;

/** Changes to a board. The new board shares every row that was not written to. */
export class Draft {
  private readonly edits = new Map<number, Edit>();

  constructor(private readonly board: Board) {}

  get(row: number, column: number): string {
    const edit = this.edits.get(stretchAt(row, column));
    return edit?.marks[column % STRETCH] ?? this.board[row]![column]!;
  }

  set(row: number, column: number, mark: string): void {
    let edit = this.edits.get(stretchAt(row, column));
    if (!edit) {
      edit = { row, marks: new Array<undefined>(STRETCH), left: column, right: column };
      this.edits.set(stretchAt(row, column), edit);
    }
    edit.marks[column % STRETCH] = mark;
    edit.left = Math.min(edit.left, column);
    edit.right = Math.max(edit.right, column);
  }

  finish(): Board {
    const board = this.board.slice();
    for (const { row, marks, left, right } of this.edits.values()) {
      const cells = board[row]!;
      const span = drawSpan(left, right, (column) => marks[column % STRETCH] ?? cells[column]!);
      board[row] = splice(cells, left, span);
    }
    return board;
  }
}

/** `board` with one cell changed. */
export function withMark(board: Board, row: number, column: number, mark: string): Board {
  const changed = board.slice();
  changed[row] = splice(board[row]!, column, mark);
  return changed;
}

const splice = (cells: string, at: number, marks: string): string =>
  cells.slice(0, at) + marks + cells.slice(at + marks.length);
