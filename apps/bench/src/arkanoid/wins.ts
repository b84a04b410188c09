import { initialize, step, view, type Rules, type State } from '@recreo/arkanoid';
import { autopilot } from '@recreo/arkanoid/solver';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { median } from '../harness/rates';

const TICKS_A_MINUTE = 3600;
const SEEDS = 100;

/** Lets the autopilot play until the game ends or its clock reaches `ticks`. */
export function playUntil(start: State, ticks: number): State {
  let state = start;
  while (state.status === 'playing' && state.ticks < ticks) {
    state = step(step(state, autopilot(view(state))), { type: 'tick' });
  }
  return state;
}

function report(rules: Rules, atLeast: number): void {
  const games = Array.from({ length: SEEDS }, (_, i) =>
    playUntil(initialize({ seed: i + 1, rules }), 60 * TICKS_A_MINUTE),
  );
  const minutes = games.map(({ ticks }) => ticks / TICKS_A_MINUTE);
  const won = games.filter(({ status }) => status === 'won');
  target(`${rules}: games won`, won.length, `of ${SEEDS}`, { atLeast });
  figure(`${rules}: median game`, median(minutes), 'minutes');
  figure(`${rules}: longest game`, Math.max(...minutes), 'minutes');
}

export const wins: Benchmark = {
  name: 'autopilot',
  about: 'the built-in levels on seeds 1 to 100, each within an hour of game time',
  run() {
    report('classic', 100);
    report('arcade', 95);
  },
};
