import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { verifyReplay } from '@recreo/core';
import { engine } from '@recreo/tetris/versus';
import { describe, expect, it } from 'vitest';
import { merge, summarize } from '.';
import { proportion } from './statistics';

const SAMPLE = fileURLToPath(new URL('../samples/simulation-2.jsonl', import.meta.url));
const sample = readFileSync(SAMPLE, 'utf8');
const { settings: MATCH, ...HEADER } = JSON.parse(sample.split('\n')[0]);

/** Bytes that come seven at a time, so that pieces end everywhere. */
function piped(data) {
  const bytes = Buffer.from(data);
  const pieces = Array.from({ length: Math.ceil(bytes.length / 7) }, (_, i) =>
    bytes.subarray(7 * i, 7 * i + 7),
  );
  return { name: 'pipe', bytes: Readable.from(pieces) };
}

/** A shard that has games with these outcomes, from number `first`. */
function shard(games, { first = 1, last = first + games.length - 1, ...changes } = {}) {
  const header = { ...HEADER, settings: { ...MATCH, games: last, ...changes }, first, last };
  const records = games.map((outcomes, i) => ({
    number: first + i,
    seed: 'any',
    outcomes: outcomes.map((it) => ({
      score: 0,
      moves: 1,
      ...(typeof it === 'string' ? { status: it } : it),
    })),
  }));
  return piped([header, ...records].map((line) => `${JSON.stringify(line)}\n`).join(''));
}

const DRAW = ['ended', 'ended'];
const failed = (side) => ({
  status: 'playing',
  failure: { kind: 'threw', message: '', side, replay: { actions: [] } },
});

it('opens the sample of version 3, a match without a clock', async () => {
  const path = fileURLToPath(new URL('../samples/simulation-3.jsonl', import.meta.url));
  const { played, players } = await merge([path]);
  expect([played, players[0].won, players[1].won]).toEqual([3, 0, 6]);
});

describe('the sample of version 2', () => {
  it('opens, with a forfeited match whose replay verifies', async () => {
    const { played, players } = await merge([SAMPLE]);
    expect([played, players[0].failed, players[1].won]).toEqual([2, 4, 4]);
    expect(verifyReplay(engine, players[0].failures[1].replay).valid).toBe(true);
  });

  it.each([
    ['with CRLF and a byte-order mark', `\uFEFF${sample.replaceAll('\n', '\r\n')}`],
    ['with blank lines and no last line end', `\n${sample.trimEnd().replaceAll('\n', '\n \n')}`],
    ['as UTF-16', Buffer.from(`\uFEFF${sample}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(sample, 'utf16le').swap16()],
  ])('is read %s', async (_, data) => {
    let merged = '';
    const output = async (text) => {
      for await (const piece of text) merged += piece;
    };
    await merge([piped(data)], { output });
    expect(merged).toBe(sample);
  });

  it('is summed up without a last line that is cut short', async () => {
    expect(await summarize(piped(sample.slice(0, -9)))).toMatchObject({
      played: 1,
      complete: false,
    });
  });

  it('is not read on after an abort', async () => {
    expect((await merge([SAMPLE], { signal: AbortSignal.abort() })).played).toBe(0);
  });
});

it("opens the sample of version 3, a match of a user's game without a clock", async () => {
  const { players } = await merge([SAMPLE.replace('-2.jsonl', '-3.jsonl')]);
  expect(players.map(({ name, won, drawn }) => [name, won, drawn])).toEqual([
    ['random', 0, 0],
    ['best', 6, 0],
  ]);
});

it('counts both matches of a seed as one trial, a draw as half, and a failure as a loss', async () => {
  // In each pair the first player has side 0, and then side 1.
  const games = [
    ['won', 'lost'],
    ['won', 'won'],
    ['ended', 'playing'],
    [failed(1), failed(1)],
    ['won', { status: 'lost', search: { depth: 3 } }],
  ];
  const [first, second] = (await merge([shard(games)])).players;
  expect(first).toMatchObject({
    won: 6,
    drawn: 2,
    capped: 1,
    failed: 1,
    winRate: proportion(3.5, 5),
  });
  expect(second).toMatchObject({ won: 2, drawn: 2, failed: 1, search: { depth: 3 } });
  expect(first.winRate.value + second.winRate.value).toBe(1);
});

it('gives no interval of scores or ticks below 0, but one of their difference', async () => {
  const games = [10, 4000].map((ticks) => [{ status: 'won', score: ticks, ticks }, 'lost']);
  const { players, difference } = await merge([shard(games, { game: 'tetris', pace: undefined })]);
  expect([players[0].score.interval[0], players[0].ticksToWin.interval[0]]).toEqual([0, 0]);
  expect(difference.score.interval[0]).toBeLessThan(0);
});

it('compares two players of Tetris by their wins only if it has a goal of lines', async () => {
  const games = [
    ['won', 'lost'],
    ['won', 'lost'],
    ['lost', { status: 'won', ticks: 9, search: { nodes: 5 } }],
    ['won', 'won'],
  ];
  const compare = (options) => merge([shard(games, { game: 'tetris', pace: undefined, options })]);
  expect((await compare({ variant: { goal: { lines: 40 } } })).difference.winRate.value).toBe(0.25);
  expect((await compare({ variant: { goal: { ticks: 40 } } })).difference.winRate).toBeNull();
});

it.each([
  [() => [], 'nothing to merge'],
  [() => [piped('')], 'pipe: The file is empty.'],
  [() => [piped('['.repeat(999))], 'nesting'],
  [() => [piped(sample.slice(0, -9))], 'Line 3: This is not JSON.'],
  [() => [shard([DRAW], { first: 2 })], 'No file has games 1 to 1.'],
  [() => [shard([DRAW, DRAW]), shard([DRAW], { games: 2 })], 'overlap at game 1.'],
  [() => [shard([DRAW], { games: 2 }), shard([DRAW], { first: 2, think: 1 })], 'see "think"'],
  [() => [shard([DRAW], { last: 2 })], 'stops short of games 2 to 2.'],
  [() => [shard([DRAW, DRAW], { last: 1 })], 'Expected the end of the shard'],
  [() => [shard([DRAW, DRAW], { games: 1 })], 'has no games 1 to 2.'],
  [() => [shard([['won']])], 'one outcome for each player'],
  [() => [shard([['won']], { players: [{ name: 'a' }] })], 'must have two players'],
  [() => [shard([DRAW], { game: 'chess' })], 'not "chess"'],
])('refuses what is not a whole run, case %#', async (inputs, message) => {
  await expect(merge(inputs())).rejects.toThrow(message);
});
