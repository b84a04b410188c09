import { open } from 'node:fs/promises';
import { aboutFile, writeOutput } from '../common/files';

/** A file that grows by whole lines, so that what a long run has done can be read at any time. */
export interface LineFile {
  append(lines: string): Promise<void>;
  close(): Promise<void>;
}

/** Creates or empties the file at `path`, which may be `-`. */
export async function createLineFile(path: string): Promise<LineFile> {
  if (path === '-')
    return { append: (lines) => writeOutput(path, lines), close: () => Promise.resolve() };
  const file = await aboutFile(path, () => open(path, 'w'));
  let size = 0;
  const append = async (lines: string) => {
    try {
      await file.writeFile(lines);
      size += Buffer.byteLength(lines);
    } catch (error) {
      // A full disk may have taken half a line. A pipe cannot give it back.
      await file.truncate(size).catch(() => undefined);
      throw error;
    }
  };
  return { append: (lines) => aboutFile(path, () => append(lines)), close: () => file.close() };
}
