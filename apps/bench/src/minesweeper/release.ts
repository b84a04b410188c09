// The solver and no-guess deals on the square board beside an earlier release, which must play and
// deal the same games.
import * as rules from '@recreo/minesweeper';
import * as solver from '@recreo/minesweeper/solver';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { measureRates } from '../harness/rates';
import { AS_FAST_AS_RELEASE, importReleased } from '../harness/release';
import { dealBoards } from './no-guess';
import { playGames } from './strength';

const GAMES = 100;
const COMPARED_GAMES = 500;

export const release: Benchmark = {
  name: 'release',
  about: 'the solver and no-guess deals on hard, beside the built checkout in RECREO_RELEASE',
  async run() {
    const oldRules = await importReleased<typeof rules>('minesweeper');
    const oldSolver = oldRules && (await importReleased<typeof solver>('minesweeper', 'solver'));
    if (!oldRules || !oldSolver) return;
    const now = { ...rules, ...solver };
    const before = { ...oldRules, ...oldSolver };

    const compare = (label: string, work: (game: typeof now) => readonly unknown[]) => {
      const rates = measureRates(
        { now: () => work(now).length, before: () => work(before).length },
        4,
      );
      figure(label, rates.now, 'a second');
      target('  beside the release', rates.now / rates.before, '×', AS_FAST_AS_RELEASE);
    };
    const countDiffering = (work: (game: typeof now) => readonly rules.State[]) => {
      const old = work(before).map(({ board, layout }) => String([board, layout]));
      return work(now).filter(({ board, layout }, i) => String([board, layout]) !== old[i]).length;
    };

    compare('games of the solver', (game) => playGames(GAMES, 'opening', 'release', game).ends);
    for (const rule of ['safe', 'opening'] as const) {
      const differing = countDiffering((game) => playGames(COMPARED_GAMES, rule, rule, game).ends);
      target(`  of ${COMPARED_GAMES} under the ${rule} rule, end otherwise`, differing, '', {
        under: 1,
      });
    }
    const deal = (game: typeof now) => dealBoards(rules.DIFFICULTIES.hard, game);
    compare('no-guess deals', deal);
    target('  that differ', countDiffering(deal), '', { under: 1 });
  },
};
