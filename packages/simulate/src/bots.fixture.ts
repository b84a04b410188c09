// Bots and engines for the tests, written to a temporary folder.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { actions, initialize, status, step } from '@recreo/samegame';
import { onTestFinished } from 'vitest';

export const SMALL = { rows: 4, columns: 5, colors: 3 };

/** The path of a file that is removed after the test. It exists if it is given some text. */
export function tempFile(name: string, text?: string | Uint8Array): string {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  if (text !== undefined) writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** A shell command that runs `body` on each `message`, and can `say` an answer. */
export function program(body: string, start = ''): string {
  const source = `
    import * as fs from 'node:fs';
    import { createInterface } from 'node:readline';
    process.stdout.on('error', () => process.exit());
    const say = (answer) => console.log(JSON.stringify(answer));
    ${start}
    for await (const line of createInterface({ input: process.stdin })) {
      const message = JSON.parse(line);
      ${body}
    }`;
  return `"${process.execPath}" "${tempFile('program.mjs', source)}"`;
}

/** The games of `SMALL` as the first listed action plays them, worked out without a simulation. */
export function firstMoveGames(count: number) {
  return Array.from({ length: count }, (_, i) => {
    let state = initialize({ ...SMALL, seed: `1-${i + 1}` });
    let moves = 0;
    for (; !state.finished; moves++) state = step(state, actions(state)[0]!);
    return { status: status(state), score: state.score, moves };
  });
}

/** A game of counting down by 1 or 2 from 5, which costs half a point a move. */
export const countdown = (changes = '') => `
  const step = (state, { by }) => {
    if (by !== 1 && by !== 2) throw new RangeError('By one or two');
    return { left: state.left - by, moves: state.moves + 1 };
  };
  export const engine = {
    id: 'countdown',
    rulesVersion: 1,
    initialize: () => ({ left: 5, moves: 0 }),
    step,
    transition: (state, action) => ({ state: step(state, action), events: [] }),
    actions: ({ left }) => [1, 2].filter((by) => by <= left).map((by) => ({ type: 'count', by })),
    status: ({ left }) => (left > 0 ? 'playing' : 'won'),
    result: ({ moves }) => ({ score: 1 - moves / 2 }),
    view: (state) => state,
    ${changes}
  };`;
