import { figure, target, type Benchmark } from './harness/benchmark';
import { runCommand } from './harness/system';

/** About how long the run on one thread lasts. */
const SECONDS = 12;
/** A shorter pilot would mostly time the compiler warming up. */
const PILOT_SECONDS = 1.5;

/** Runs `recreo simulate`, and times the whole process, its start included. */
function simulate(args: readonly string[], games: number, threads: number) {
  const start = performance.now();
  const summary = runCommand([
    'simulate',
    ...args,
    '--games',
    games,
    '--threads',
    threads,
    '--json',
  ]);
  return { summary, seconds: (performance.now() - start) / 1000 };
}

/** How many games take `SECONDS` here, going by what a short run takes beyond a single game. */
function countGames(args: readonly string[]): number {
  const startUp = simulate(args, 1, 1).seconds;
  for (let games = 16; ; games *= 2) {
    const seconds = simulate(args, games, 1).seconds - startUp;
    if (seconds > PILOT_SECONDS) return Math.round((games * SECONDS) / seconds);
  }
}

function compareThreads(args: readonly string[]): void {
  const games = countGames(args);
  const one = simulate(args, games, 1);
  const two = simulate(args, games, 2);
  if (one.summary !== two.summary) throw new Error('The results depend on the number of threads.');
  figure('Games', games);
  figure('One thread', games / one.seconds, 'games/s');
  figure('Two threads', games / two.seconds, 'games/s');
  target('Two against one', one.seconds / two.seconds, 'times', { atLeast: 1.7 });
}

export const benchmarks: Benchmark[] = [
  {
    name: 'threads',
    about: "the command on two threads and on one, with SameGame's solver on 10 × 15",
    run: () => compareThreads(['samegame', '--player', 'solver']),
  },
  {
    name: 'threads-short-games',
    about: 'the same with the random player, whose short games test the pool itself',
    run: () => compareThreads(['samegame', '--player', 'random']),
  },
];
