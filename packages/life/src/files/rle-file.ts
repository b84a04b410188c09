// Run-length encoded files, with Golly's extensions. Rows that are drawn out in place of the runs are
// read too, and a plaintext file is just that with no header.
import type { Line } from '@recreo/core/authoring';
import { findExtent, type Contents } from '../pattern';
import { formatWorld } from '../rule';
import { cutShort, invalidFile, TextBuilder, trimLines, type Outline } from '../text';
import { forEachRun } from '../tree/bands';
import { translate } from '../tree/edit';
import { formatNotes, HASH_PREFIXES, withoutControls, type Notes } from './notes';
import { readRows } from './plaintext-file';
import { Header } from './rle-header';
import { formatState, Runs, type Cells } from './rle-runs';

const LINE_LENGTH = 70;

/** A program breaks a row of runs only on a line at least this long. */
const SHORTEST_WRAP = 60;

/** Reads an RLE or plaintext file. */
export function readRle({ head, body }: Outline, notes: Notes, maxTiles?: number): Contents {
  const header = new Header(notes);
  for (const line of head) header.read(line);

  const cells =
    !header.runs && isDrawn(body, header)
      ? readDrawn(body, header, notes)
      : readRuns(body, header, notes, maxTiles);
  if (header.position) return notes.toContents(translate(cells.tree, header.position));
  const width = Math.max(header.width, cells.width);
  const height = Math.max(header.height, cells.height);
  return notes.toContents(cells.tree, { width, height });
}

/** Whether each line is a row. Read as runs, with no `$`, they would all become one. */
function isDrawn(body: Iterable<Line>, { height }: Header): boolean {
  let rows = 0;
  let mayBeWrapped = false;
  let isClosed = false;
  for (const { text } of trimLines(body)) {
    const isPlaintextComment = /^!./.test(text) && rows > 0 && height === 0;
    if (text.startsWith('#') || isPlaintextComment) continue;
    const [cells = ''] = text.split('!', 1);
    const isAllCells = cells === text;
    // What seemed the end was a plaintext comment, if a row follows it.
    if (isClosed && isAllCells && /^[.*Oo]+$/.test(cells)) return true;
    if (isClosed && cells !== '') break;
    if (/[\d$]/.test(cells)) return false;
    if (isAllCells && /[O*]/.test(cells) && !/[A-C]/.test(cells)) return true;
    if (/[A-NP-X]/.test(cells)) return false;
    if (cells !== '' && rows++ === 0)
      mayBeWrapped = cells.length >= SHORTEST_WRAP && !/\.|oo|bb/.test(cells);
    isClosed ||= !isAllCells;
    if (isClosed && (rows === 0 || cells !== '')) break;
  }
  return height !== 1 && (!isClosed || (rows > 1 && !mayBeWrapped));
}

function readDrawn(body: Iterable<Line>, header: Header, notes: Notes): Cells {
  const end = { isClosed: false, line: 0 };
  function* rows() {
    for (const { text, number } of body) {
      const endsRows = /^[^#!]*!$/.test(text);
      end.isClosed ||= endsRows;
      end.line = number;
      if (text !== '!') yield { text: endsRows ? text.slice(0, -1).trimEnd() : text, number };
    }
  }
  const cells = readRows({ [Symbol.iterator]: rows }, notes);
  if (!end.isClosed && cells.height < header.height)
    throw missingRows(cells.height, header, end.line);
  return cells;
}

function readRuns(body: Iterable<Line>, header: Header, notes: Notes, maxTiles?: number): Cells {
  const runs = new Runs(notes, maxTiles);
  let lines = 0;
  function read(line: Line): void {
    if (runs.isClosed) {
      if (/^x\s*=/.test(line.text))
        notes.warn('A second pattern follows the first, and was kept only as comments.');
      notes.add(line);
    } else if (line.text.startsWith('#')) {
      header.read(line);
    } else {
      lines++;
      const rest = runs.read(line);
      if (rest) notes.add({ ...line, text: rest });
    }
  }
  if (header.runs) read(header.runs);
  for (const line of trimLines(body)) read(line);

  const cells = runs.finish();
  if (runs.y === 0 && lines > 1 && header.height > 1 && cells.width > header.width) {
    const message = `The header gives ${header.height} rows, but the cells make one. End each row with $.`;
    throw invalidFile(message, runs.lastLine);
  }
  // A whole row ends in a live cell, or is written out to the header's width.
  const isRowWhole = runs.x > 0 && (runs.endsAlive || runs.x >= header.width);
  const rows = runs.y + Number(isRowWhole);
  if (!runs.isClosed && rows < header.height) throw missingRows(rows, header, runs.lastLine);
  return cells;
}

const missingRows = (rows: number, { height }: Header, line: number) =>
  cutShort(`The pattern stops after ${rows} of its ${height} rows, with no "!"`, line);

/** Writes an RLE file. The position and the generation go in Golly's `#CXRLE` line. */
export function writeRle(contents: Contents): string {
  const { tree, frame, world, generation } = contents;
  const box = findExtent(contents);
  const extensions = [
    ...(frame ? [] : [`Pos=${String(box.x)},${String(box.y)}`]),
    ...(generation > 0n ? [`Gen=${String(generation)}`] : []),
  ];
  const rule = formatWorld(world);

  const text = new TextBuilder();
  if (extensions.length > 0) text.add(`#CXRLE ${extensions.join(' ')}\n`);
  text.add(formatNotes(contents, HASH_PREFIXES));
  text.add(`x = ${String(box.width)}, y = ${String(box.height)}, rule = ${rule}\n`);

  let column = 0;
  let row = 0;
  let lineLength = 0;
  const addRun = (count: number, symbol: string) => {
    if (count === 0) return;
    const run = count === 1 ? symbol : `${count}${symbol}`;
    const overflows = lineLength + run.length > LINE_LENGTH;
    text.add(overflows ? `\n${run}` : run);
    lineLength = overflows ? run.length : lineLength + run.length;
  };
  const symbolOf = tree.pool.planes > 1 ? formatState : (state: number) => (state ? 'o' : 'b');
  forEachRun(tree, box, (x, y, length, state) => {
    addRun(y - row, '$');
    addRun(y > row ? x : x - column, symbolOf(0));
    addRun(length, symbolOf(state));
    column = x + length;
    row = y;
  });
  addRun(1, '!');
  text.add('\n');
  // Later versions of Golly read a rule from here, and earlier ones stop at the `!`.
  if (world?.rule.file) text.add(`\n${withoutControls(world.rule.file)}`);
  return text.toString();
}
