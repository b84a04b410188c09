import { initialize, status, step, VARIANTS, view, type Options, type Rules } from '@recreo/tetris';
import { player } from '@recreo/tetris/solver';
import { figure, target, type Benchmark } from '../../harness/benchmark';

const RULES: readonly Rules[] = ['classic', 'guideline'];

/** Games that the bot plays under one rule set. */
interface Trial {
  readonly options: Omit<Options, 'seed'>;
  readonly seeds: number;
  /** A game that gets this far is stopped. */
  readonly lines: number;
  /** The ticks that pass after each move. */
  readonly pace: number;
}

export const botSurvival: Benchmark = {
  name: 'bot-survival',
  about: '10,000 lines from level 1 on each of 20 seeds, with no time between moves',
  slow: true,
  run() {
    for (const rules of RULES) {
      const games = play({ options: { rules }, seeds: 20, lines: 10_000, pace: 0 });
      target(`${rules}: games survived`, games.survived, 'of 20', { atLeast: 20 });
      figure('  lines cleared four at a time', games.tetrisShare, '%');
      figure('  highest stack', games.highest, 'rows');
      figure('  mean score', games.meanScore);
    }
  },
};

export const botPace: Benchmark = {
  name: 'bot-pace',
  about: '300 lines at the top speed on each of 5 seeds, with ticks passing after every move',
  run() {
    for (const rules of RULES) {
      for (const pace of [2, 4, 6]) {
        const games = play({ options: { rules, level: 20 }, seeds: 5, lines: 300, pace });
        figure(`${rules}, ${pace} ticks a move: games survived`, games.survived, 'of 5');
        figure('  lines cleared four at a time', games.tetrisShare, '%');
      }
    }
  },
};

export const botPentominoes: Benchmark = {
  name: 'bot-pentominoes',
  about: 'up to 1,000 lines of pentominoes on each of 5 seeds, with no time between moves',
  run() {
    for (const rules of RULES) {
      const options = { rules, variant: VARIANTS.pentominoes };
      figure(`${rules}: mean lines`, play({ options, seeds: 5, lines: 1000, pace: 0 }).lines / 5);
    }
  },
};

function play({ options, seeds, lines, pace }: Trial) {
  const total = { survived: 0, lines: 0, tetrises: 0, score: 0, highest: 0 };
  for (let seed = 1; seed <= seeds; seed++) {
    const choose = player({ seed: 'player' });
    let state = initialize({ ...options, seed });
    while (status(state) === 'playing' && state.lines < lines) {
      const before = state.lines;
      // The bot has no use for the list of actions.
      state = [choose(view(state), [])].flat().reduce(step, state);
      state = step(state, { type: 'tick', count: pace });
      if (state.lines - before === 4) total.tetrises++;
      total.highest = Math.max(total.highest, state.board.length);
    }
    if (status(state) === 'playing') total.survived++;
    total.lines += state.lines;
    total.score += state.score;
  }
  return {
    ...total,
    tetrisShare: (100 * 4 * total.tetrises) / total.lines,
    meanScore: total.score / seeds,
  };
}
