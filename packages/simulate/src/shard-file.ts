// Reads the output of a run a piece at a time, as it may be larger than memory.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { GameError } from '@recreo/core';
import { badFile } from './errors';
import { aboutFile, inFile } from './files';
import { readLines, type Line } from './lines';
import { MAX_LINE_LENGTH, parseHeader, parseRecord, type GameRecord, type Header } from './records';

/** The output of a run: the path of a file, or bytes and what messages should call them. */
export type Input = string | { readonly name: string; readonly bytes: AsyncIterable<Uint8Array> };

export interface ShardFile {
  readonly name: string;
  readonly header: Header;
  /** Exactly the games that the header promises, or with `partial` those on whole lines. */
  records(options: { readonly partial: boolean }): AsyncGenerator<GameRecord[]>;
}

/** Reads a shard's header. A file is then closed until its turn, as there may be thousands. */
export function openShard(input: Input): Promise<ShardFile> {
  const isPath = typeof input === 'string';
  const name = isPath ? input : input.name;
  const open = () => readLines(isPath ? createReadStream(input) : input.bytes, MAX_LINE_LENGTH);
  return aboutFile(name, async () => {
    const isFile = isPath && (await stat(input)).isFile();
    const pieces = open();
    const start = (await pieces.next()).value ?? [];
    if (isFile) await pieces.return(undefined);
    if (!start[0]) throw badFile('The file is empty.');
    const header = atLine(start[0], parseHeader);
    // A pipe can be read only once.
    async function* readOn() {
      yield start;
      yield* pieces;
    }
    const lines = isFile ? open : readOn;
    return { name, header, records: ({ partial }) => readRecords(name, header, lines(), partial) };
  });
}

async function* readRecords(
  name: string,
  header: Header,
  pieces: AsyncIterable<Line[]>,
  partial: boolean,
) {
  let next = header.first;
  const readNext = (text: string) => {
    const record = parseRecord(text, header.settings);
    if (next > header.last || record.number !== next) {
      const expected = next > header.last ? 'the end of the shard' : `game ${next}`;
      throw badFile(`Expected ${expected}, but found game ${record.number}.`);
    }
    next++;
    return record;
  };
  try {
    let headerLines = 1;
    for await (const piece of pieces) {
      const lines = piece.slice(headerLines).filter(({ ended }) => ended || !partial);
      headerLines = 0;
      if (lines.length > 0) yield lines.map((line) => atLine(line, readNext));
    }
    if (partial || next > header.last) return;
    throw badFile(`It stops short of games ${next} to ${header.last}. Resume this shard.`);
  } catch (error) {
    throw inFile(name, error);
  }
}

function atLine<T>({ text, number }: Line, parse: (text: string) => T): T {
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof GameError ? new GameError(error.code, error.message, number) : error;
  }
}
