import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { badFile } from './errors';
import { formatHeader, formatRecords, type Header } from './records';
import { findDifference } from './settings';
import { openShard } from './shard-file';
import { Tally } from './summary';

/**
 * The games that an earlier run wrote to `path`, and the bytes that they take. What follows is at
 * most part of a line, which was being written when that run was killed.
 */
export async function readEarlierGames(
  path: string,
  planned: Header,
): Promise<{ tally: Tally; size: number } | undefined> {
  const found = await stat(path).catch(() => undefined);
  if (!found) return undefined;
  if (!found.isFile()) throw badFile(`${path} is not a file to resume.`);
  // The run may have been killed before its header was whole.
  const header = Buffer.from(formatHeader(planned));
  const isShort = found.size < header.length;
  if (isShort && (await holds(path, 0, header.subarray(0, found.size)))) return undefined;

  const shard = await openShard(path);
  const cause = await findObstacle(shard.header, planned);
  if (cause) throw badFile(`${path} is of a different run: ${cause}.`);
  const tally = await Tally.of(shard.header);
  let text = formatHeader(shard.header);
  let size = Buffer.byteLength(text);
  for await (const records of shard.records({ partial: true })) {
    for (const game of records) tally.add(game);
    text = formatRecords(records);
    size += Buffer.byteLength(text);
  }
  if (await holds(path, size - Buffer.byteLength(text), Buffer.from(text))) return { tally, size };
  const change = 'its line ends or its encoding have changed since it was written';
  throw badFile(`${path} cannot be resumed, as ${change}.`);
}

async function findObstacle(earlier: Header, planned: Header): Promise<string | undefined> {
  const bound = (['first', 'last'] as const).find((key) => earlier[key] !== planned[key]);
  // The same command goes on under the rules that it began with.
  const isSameCommand = isDeepStrictEqual(earlier.settings.options, planned.settings.options);
  const { rulesVersion } = isSameCommand ? earlier.settings : planned.settings;
  const cause = await findDifference(earlier.settings, { ...planned.settings, rulesVersion });
  return cause ?? (bound && `see "${bound}"`);
}

/** Whether the file has these bytes at `start`. */
async function holds(path: string, start: number, bytes: Buffer): Promise<boolean> {
  const end = start + bytes.length - 1;
  return end < start || bytes.equals(await buffer(createReadStream(path, { start, end })));
}
