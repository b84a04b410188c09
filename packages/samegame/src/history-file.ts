import { decodeText, GameError, type TextInput } from '@recreo/core';
import { MAX_TEXT_LENGTH, show, type Line } from '@recreo/core/authoring';
import { MAX_SIDE, widthOf } from './board';
import { contentLines, formatTitle, invalid, readTitle, tooManyRows } from './file-lines';
import { formatBody, formatVariant, readBody } from './state-body';
import { step } from './transition';
import type { Action, State } from './types';

/** A game from some state on: `actions.reduce(step, start)` is where it stands. */
export interface History {
  readonly start: State;
  readonly actions: readonly Action[];
}

/**
 * A history as a text file, with every state and the action between each two. Refused actions are
 * left out. It throws rather than write a file too long to be read back; a replay holds any game.
 */
export function formatHistory({ start, actions }: History): string {
  let text = `${formatTitle('history', start)}\n\nStart\n${formatVariant(start)}${formatBody(start)}`;
  let state = start;
  let steps = 0;
  for (const action of actions) {
    const next = step(state, action);
    if (next === state) continue;
    state = next;
    text += `\nStep ${++steps}: ${formatAction(action)}\n${formatBody(state)}`;
    // A quarter leaves room for an editor to save it again with CRLF and as UTF-16.
    if (text.length > MAX_TEXT_LENGTH / 4) {
      throw new GameError(
        'too-large',
        `The history passes 16 MiB at step ${steps}. Save a replay instead.`,
      );
    }
  }
  return `${text}\nEnd\n`;
}

/** Whether a file says that it is a history, and so is for `parseHistory` and not `parseState`. */
export const isHistory = (input: TextInput): boolean =>
  /^[^\S\n]*samegame[^\S\n]+history\b/im.test(decodeText(input));

/** Reads a history and plays it again. The error names the first step that does not follow. */
export function parseHistory(input: TextInput): History {
  const actions: Action[] = [];
  let start: State | undefined;
  let state: State | undefined;
  for (const { heading, body } of sections(input)) {
    const written = readBody(body, heading, state);
    if (state) actions.push(checkStep(state, written, heading, actions.length + 1));
    else if (!/^start$/i.test(heading.text)) throw unexpected('"Start"', heading);
    start ??= written;
    state = written;
  }
  return { start: start!, actions };
}

/** Each `Start` or `Step` line with the lines under it. There is at least one. */
function* sections(input: TextInput): Generator<{ heading: Line; body: Line[] }> {
  const lines = contentLines(input);
  const first = lines.next().value ?? { text: '', number: 1 };
  let last = first;
  // A caption may come before the title.
  while (!readTitle(last, 'history')) {
    const next = lines.next();
    if (next.done) throw unexpected('"SameGame history 1"', first);
    last = next.value;
  }

  let section: { heading: Line; body: Line[] } | undefined;
  let ended = false;
  for (last of lines) {
    if (last.text === '') continue;
    if (ended) throw unexpected('nothing after "End"', last);
    if (!section) {
      section = { heading: last, body: [] };
    } else if (/^(step\b|end$)/i.test(last.text)) {
      yield section;
      section = { heading: last, body: [] };
      ended = /^end$/i.test(last.text);
    } else if (section.body.push(last) > MAX_SIDE + 3) {
      throw tooManyRows(last);
    }
  }
  if (!ended) throw invalid('The history has no "End" line. Was it cut short?', last);
}

function formatAction(action: Action): string {
  if (action.type === 'removeLargest') return 'remove largest';
  return `remove row ${action.row + 1}, column ${action.column + 1}`;
}

function readAction(heading: Line, index: number): Action {
  const pattern = /^step (\d+) ?: ?remove (?:largest|row (\d+) ?,? ?column (\d+))$/i;
  const [, number, row, column] = pattern.exec(heading.text.split(/\s+/, 12).join(' ')) ?? [];
  if (Number(number) !== index) {
    throw unexpected(
      `"Step ${index}: remove row R, column C" or "Step ${index}: remove largest"`,
      heading,
    );
  }
  if (row === undefined) return { type: 'removeLargest' };
  return { type: 'remove', row: Number(row) - 1, column: Number(column) - 1 };
}

/** The action of `heading`, if it leads from `state` to the `written` one. */
function checkStep(state: State, written: State, heading: Line, index: number): Action {
  const action = readAction(heading, index);
  const refuse = (cause: string) => invalid(`Step ${index} does not follow: ${cause}.`, heading);

  const { board } = state;
  if (action.type === 'remove' && board[action.row]?.[action.column] === undefined) {
    throw refuse(`that cell is off the board of ${board.length} × ${widthOf(board)}`);
  }
  const next = step(state, action);
  if (next === state) throw refuse('there is no block to remove');
  if (written.board.length !== board.length)
    throw refuse(`the board should have ${board.length} rows`);
  const row = next.board.findIndex((cells, i) => cells !== written.board[i]);
  if (row >= 0) throw refuse(`row ${row + 1} should be ${show(next.board[row])}`);
  if (next.score !== written.score)
    throw refuse(`the score should be ${next.score}, not ${written.score}`);
  return action;
}

const unexpected = (expected: string, line: Line) =>
  invalid(`Expected ${expected}, but found ${show(line.text)}.`, line);
