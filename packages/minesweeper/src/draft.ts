import { drawSpan } from './board';
import type { Board } from './types';

/** The marks written to one row, by column, and the span that they cover. */
interface Edit {
  readonly marks: (string | undefined)[];
  left: number;
  right: number;
}

/** Changes to a board. The new board shares every row that was not written to. */
export class Draft {
  private readonly edits = new Map<number, Edit>();

  constructor(private readonly board: Board) {}

  get(row: number, column: number): string {
    return this.edits.get(row)?.marks[column] ?? this.board[row]![column]!;
  }

  set(row: number, column: number, mark: string): void {
    let edit = this.edits.get(row);
    if (!edit) {
      edit = { marks: new Array<undefined>(this.board[row]!.length), left: column, right: column };
      this.edits.set(row, edit);
    }
    edit.marks[column] = mark;
    edit.left = Math.min(edit.left, column);
    edit.right = Math.max(edit.right, column);
  }

  finish(): Board {
    const board = this.board.slice();
    for (const [row, { marks, left, right }] of this.edits) {
      const cells = board[row]!;
      const span = drawSpan(left, right, (column) => marks[column] ?? cells[column]!);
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
