import * as rules from '@recreo/minesweeper';
import * as solver from '@recreo/minesweeper/solver';
import { proportion } from '@recreo/simulate';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { cpuSecondsSince } from '../harness/system';

const LONG_RUN = 50_000;
const SHORT_RUN = 1000;
const SPEED_GOAL = { atLeast: 50 };

/** The seeds `trial-RULE-N` are kept for this benchmark. Tune the solver on any others. */
export function winRate(firstClick: rules.FirstClick, percentGoal: number): Benchmark {
  return {
    name: `wins-${firstClick}`,
    about: `${LONG_RUN.toLocaleString('en')} hard games under the ${firstClick} rule, through step with nextMoves`,
    slow: true,
    run() {
      const { wins, cpuSeconds } = playGames(LONG_RUN, firstClick, `trial-${firstClick}`);
      const interval = proportion(wins, LONG_RUN).interval!.map((end) => (100 * end).toFixed(2));
      figure('games won', wins);
      target('win rate', (100 * wins) / LONG_RUN, '%', { atLeast: percentGoal });
      figure('95% interval (Wilson)', interval.join(' to '), '%');
      target('speed', LONG_RUN / cpuSeconds, 'games a CPU second', SPEED_GOAL);
    },
  };
}

export const solverSpeed: Benchmark = {
  name: 'solver',
  about: `${SHORT_RUN.toLocaleString('en')} hard games under each rule, through step with nextMoves, from a cold start`,
  run() {
    for (const firstClick of ['safe', 'opening'] as const) {
      const { seconds, cpuSeconds } = playGames(SHORT_RUN, firstClick, `speed-${firstClick}`);
      target(`${firstClick} rule`, SHORT_RUN / seconds, 'games/s', SPEED_GOAL);
      figure(
        `${firstClick} rule, by the CPU time of all threads`,
        SHORT_RUN / cpuSeconds,
        'games/s',
      );
    }
  },
};

export function playGames(
  games: number,
  firstClick: rules.FirstClick,
  seedPrefix: string,
  { initialize, status, step, view, nextMoves } = { ...rules, ...solver },
) {
  const started = performance.now();
  const usage = process.cpuUsage();
  const ends: rules.State[] = [];
  for (let game = 0; game < games; game++) {
    let state = initialize({ difficulty: 'hard', firstClick, seed: `${seedPrefix}-${game}` });
    while (status(state) === 'playing') {
      for (const { row, column } of nextMoves(view(state), { firstClick })) {
        state = step(state, { type: 'reveal', row, column });
      }
    }
    ends.push(state);
  }
  const wins = ends.filter((state) => status(state) === 'won').length;
  return {
    ends,
    wins,
    seconds: (performance.now() - started) / 1e3,
    cpuSeconds: cpuSecondsSince(usage),
  };
}
