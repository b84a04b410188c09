import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { GameError } from '@recreo/core';
import { findDifference, formatHeader, formatRecords } from './records';
import { openShard } from './shard-file';
import type { Tally } from './summary';

/**
 * Adds to the tally the games that an earlier run wrote to `path`, and gives the bytes that they
 * take. What follows is at most part of a line, which was being written when that run was killed.
 */
export async function readEarlierGames(path: string, tally: Tally): Promise<number> {
  const found = await stat(path).catch(() => undefined);
  if (!found) return 0;
  if (!found.isFile()) throw new GameError('invalid-file', `${path} is not a file to resume.`);
  let text = formatHeader(tally.header);
  let size = Buffer.byteLength(text);
  if (found.size < size && (await holds(path, 0, Buffer.from(text).subarray(0, found.size))))
    return 0;

  const shard = await openShard(path);
  const key = findDifference(tally.header, shard.header);
  if (key) throw new GameError('invalid-file', `${path} is of a different run: see "${key}".`);
  for await (const records of shard.records({ partial: true })) {
    for (const game of records) tally.add(game);
    text = formatRecords(records);
    size += Buffer.byteLength(text);
  }
  if (await holds(path, size - Buffer.byteLength(text), Buffer.from(text))) return size;
  const cause = 'its line ends or its encoding have changed since it was written';
  throw new GameError('invalid-file', `${path} cannot be resumed, as ${cause}.`);
}

/** Whether the file has these bytes at `start`. */
async function holds(path: string, start: number, bytes: Buffer): Promise<boolean> {
  const end = start + bytes.length - 1;
  return end < start || bytes.equals(await buffer(createReadStream(path, { start, end })));
}
