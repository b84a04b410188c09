import { open, type FileHandle } from 'node:fs/promises';
import { aboutFile } from './files';
import { formatHeader, formatRecords, type GameRecord } from './records';
import type { Summary, Tally } from './summary';

/** Where the games of `simulate` and `merge` go, besides the summary. */
export interface OutputOptions {
  /** A file that grows by a JSON line for each game, or a function that reads all of that text. */
  readonly output?: string | ((text: AsyncIterable<string>) => Promise<void>);
  /** Gets the games in order, a few at a time, before they are written. The run waits for it. */
  readonly onGames?: (
    games: readonly GameRecord[],
    summarize: () => Summary,
  ) => void | Promise<void>;
  /** Ends the run at once, with a summary of the games so far that is not `complete`. */
  readonly signal?: AbortSignal;
}

/** Passes the games to the tally and the output, of which the first `kept` bytes stay. */
export async function recordGames(
  games: AsyncIterable<readonly GameRecord[]>,
  tally: Tally,
  { output, onGames }: OutputOptions,
  kept = 0,
): Promise<void> {
  // The header waits for the first games, so that a run that cannot start replaces no file.
  async function* text() {
    let header = kept > 0 ? '' : formatHeader(tally.header);
    for await (const records of games) {
      for (const game of records) tally.add(game);
      await onGames?.(records, () => tally.summary());
      if (output !== undefined) yield header + formatRecords(records);
      header = '';
    }
    if (output !== undefined) yield header;
  }
  if (typeof output === 'string') await appendLines(output, kept, text());
  else if (output) await output(text());
  // Without an output it yields nothing, so one step runs it to its end.
  else await text().next();
}

/** The file only ever ends in a whole line, so what a long run has done can be read at any time. */
async function appendLines(path: string, kept: number, text: AsyncIterable<string>): Promise<void> {
  let file: FileHandle | undefined;
  let size = kept;
  const append = async (lines: string) => {
    if (!file) {
      file = await open(path, kept > 0 ? 'a' : 'w');
      if (kept > 0) await file.truncate(kept);
    }
    try {
      await file.writeFile(lines);
      size += Buffer.byteLength(lines);
    } catch (error) {
      // A full disk may have taken half a line. A pipe cannot give it back.
      await file.truncate(size).catch(() => undefined);
      throw error;
    }
  };
  try {
    for await (const lines of text) await aboutFile(path, () => append(lines));
  } finally {
    await file?.close();
  }
}
