import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createSession, dispatch } from '@recreo/core';
import { engine, type Move } from '@recreo/tetris';
import { figure, target, type Benchmark } from '../harness/benchmark';

const TICKS_AN_HOUR = 60 * 60 * 60;

/** Two pieces a second, as a strong player keeps up. */
const TICKS_A_PIECE = 30;

export const sessionMemory: Benchmark = {
  name: 'memory',
  about: 'the heap that a session holds after an hour, dispatched a tick at a time',
  run() {
    const before = heapInUse();
    const session = playAnHour();
    const held = (heapInUse() - before) / 1e6;
    if (session.state.ticks !== TICKS_AN_HOUR) throw new Error('The game ended within the hour.');
    figure('Moves recorded', session.length, `with ${session.state.lines} lines cleared`);
    target('Held', held, 'MB', { under: 20 });
  },
};

/** Five O's side by side clear two lines, so the game lasts even at the highest speed. */
function playAnHour() {
  const pieces = TICKS_AN_HOUR / TICKS_A_PIECE;
  let session = createSession(engine, { seed: 1, queue: 'O'.repeat(pieces) });
  const play = (type: Move['type'] | 'tick', times: number) => {
    for (let i = 0; i < times; i++) session = dispatch(session, { type });
  };
  for (let piece = 0; piece < pieces; piece++) {
    const shift = (piece % 5) * 2 - 4;
    play(shift < 0 ? 'left' : 'right', Math.abs(shift));
    play('tick', TICKS_A_PIECE);
    play('hardDrop', 1);
  }
  return session;
}

function heapInUse(): number {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  return process.memoryUsage().heapUsed;
}
