// Reads the file of a shard a piece at a time, as it may be larger than memory.
import { stat } from 'node:fs/promises';
import { GameError } from '@recreo/core';
import { inFile, inputName, openInput } from '../common/files';
import { MAX_LINE_LENGTH, parseHeader, parseRecord, type GameRecord, type Header } from './records';

export interface ShardFile {
  readonly name: string;
  readonly header: Header;
  /** Exactly the games that the header promises, or an error. */
  records(): AsyncGenerator<GameRecord[]>;
}

interface Line {
  readonly text: string;
  readonly number: number;
}

/** Reads a shard's header. A file is then closed until its turn, as there may be thousands. */
export async function openShard(path: string): Promise<ShardFile> {
  const name = inputName(path);
  const pieces = readPieces(path);
  try {
    const [first, ...rest] = (await pieces.next()).value ?? [];
    if (!first) throw new GameError('invalid-file', 'The file is empty.');
    const header = atLine(first, parseHeader);
    if (path !== '-' && (await stat(path)).isFile()) {
      await pieces.return(undefined);
      return { name, header, records: readAgain(path, header) };
    }
    // A pipe can be read only once.
    const lines = async function* () {
      yield rest;
      yield* pieces;
    };
    return { name, header, records: () => readRecords(name, header, lines()) };
  } catch (error) {
    throw inFile(name, error);
  }
}

function readAgain(path: string, header: Header): ShardFile['records'] {
  async function* afterHeader() {
    let skip = 1;
    for await (const lines of readPieces(path)) {
      yield lines.slice(skip);
      skip = 0;
    }
  }
  return () => readRecords(path, header, afterHeader());
}

async function* readRecords(name: string, header: Header, pieces: AsyncIterable<Line[]>) {
  let next = header.first;
  const readNext = (text: string) => {
    const record = parseRecord(text, header.settings);
    if (next > header.last || record.number !== next) {
      const expected = next > header.last ? 'the end of the shard' : `game ${next}`;
      throw new GameError('invalid-file', `Expected ${expected}, but found game ${record.number}.`);
    }
    next++;
    return record;
  };
  try {
    for await (const lines of pieces) yield lines.map((line) => atLine(line, readNext));
    if (next > header.last) return;
    const message = `It stops short of games ${next} to ${header.last}. Run this shard again.`;
    throw new GameError('invalid-file', message);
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

/** The lines that are not blank, one or more at a time. */
async function* readPieces(path: string): AsyncGenerator<Line[], undefined> {
  let unfinished = '';
  let number = 1;
  let afterReturn = false;
  for await (const piece of decode(openInput(path))) {
    // A CRLF may fall across two pieces.
    const texts = (afterReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/);
    afterReturn = piece.endsWith('\r');
    texts[0] = unfinished + texts[0]!;
    unfinished = texts.pop()!;
    const lines = texts
      .map((text) => ({ text, number: number++ }))
      .filter(({ text }) => text.trim());
    if (lines.length > 0) yield lines;
    if (unfinished.length > MAX_LINE_LENGTH)
      throw new GameError('too-large', 'It is too long.', number);
  }
  if (unfinished.trim()) yield [{ text: unfinished, number }];
}

/** UTF-8, or the UTF-16 that PowerShell's `>` writes. */
async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return 'utf-16le';
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
}
