// How a census file is told from others. `recreo merge` asks that, and should load no engine for it.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { decodeText } from '@recreo/core';

export const FORMAT = 'recreo-census';

/** A census starts with one of these, even if a tool has reordered its keys. */
const MARKS = new RegExp(`"(${FORMAT}|objects|searched|soups)"`);
const HEAD_BYTES = 200;

/** Whether the first regular file among these is a census. A pipe could not be read again. */
export async function startsWithCensus(paths: readonly string[]): Promise<boolean> {
  for (const path of paths) {
    if (!(await stat(path).catch(() => undefined))?.isFile()) continue;
    // A file that cannot be read is left to the merge, which says why.
    const head = await buffer(createReadStream(path, { end: HEAD_BYTES - 1 }))
      .then(decodeText)
      .catch(() => '');
    return MARKS.test(head) && !head.includes('"recreo-simulation"');
  }
  return false;
}
