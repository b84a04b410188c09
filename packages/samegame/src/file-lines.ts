// What state files and histories share: comments, the line that names the format, and errors.
import { GameError, type TextInput } from '@recreo/core';
import { checkVersion, readLines, type Line } from '@recreo/core/authoring';
import { MAX_SIDE } from './board';
import type { State } from './types';

/** Version 2 has a `Variant:` line. */
const LATEST_VERSION = 2;

type Kind = 'state' | 'history';

/** To the end of the line. A `#` before a game ID is what is left of a link. */
const COMMENT = /^(?:```|; |[%!]).*|(?:^|\s)(?:#(?!\d+x\d\w*:\d)|\/\/).*/;

/** The lines of a file without their indentation and comments, and no two blank ones together. */
export function* contentLines(input: TextInput): Generator<Line, void> {
  let afterBlank = true;
  for (const { text, number } of readLines(input)) {
    const content = text.trimStart().replace(COMMENT, '').trimEnd();
    if (content === '' && (text !== '' || afterBlank)) continue;
    afterBlank = content === '';
    yield { text: content, number };
  }
}

/** The first line of a file, which has version 1 unless the game needs more. */
export const formatTitle = (kind: Kind, { variant }: State): string =>
  `SameGame ${kind} ${variant ? LATEST_VERSION : 1}`;

/** Whether `line` is the title of a file of this `kind`. One of another kind or version throws. */
export function readTitle(line: Line, kind: Kind): boolean {
  const [, found, version] = /^samegame\s+(state|history)\s+(\d+)$/i.exec(line.text) ?? [];
  if (!found) return false;
  const named = found.toLowerCase();
  if (named !== kind) throw invalid(`This is a ${named} file, not a ${kind}.`, line);
  checkVersion(Number(version), LATEST_VERSION, `${kind} format`, line.number);
  return true;
}

export const invalid = (message: string, line: Line): GameError =>
  new GameError('invalid-file', message, line.number);

export const tooManyRows = (line: Line): GameError =>
  new GameError('too-large', `The board has more than ${MAX_SIDE} rows.`, line.number);
