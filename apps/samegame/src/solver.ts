// The solver's two offers: the next move, and the best whole game that it can find.
import { dispatch } from '@recreo/core';
import { status } from '@recreo/samegame';
import type { Solution } from '@recreo/samegame/solver';
import {
  announce,
  button,
  common,
  h,
  notify,
  panel,
  startJob,
  watch,
  type Job,
} from '@recreo/ui/legacy';
import SolverWorker from './solver.worker?worker&inline';
import type { Progress, Request } from './solver.worker';
import type { Table } from './table';
import { t } from './words';

const HINT_MS = 700;
const BEST_MS = 8000;

export interface Solver {
  readonly panel: HTMLElement;
  readonly hint: () => void;
  /** Whether the solver can be asked now. */
  readonly ready: () => boolean;
}

export function createSolver(table: Table): Solver {
  let running: { job: Job; finish: (best: Solution) => void; progress?: Progress } | undefined;
  const state = () => table.shown().state;
  const ready = () => !running && !table.replay.session && status(state()) === 'playing';

  function cancel(): void {
    running?.job.cancel();
    running = undefined;
  }

  function search(milliseconds: number, use: (best: Solution) => void): void {
    if (!ready()) return;
    const finish = (best: Solution) => {
      cancel();
      table.assist();
      use(best);
    };
    const job = startJob<Request, Progress, Solution>(SolverWorker, {
      input: { state: state(), milliseconds },
      onProgress: (progress) => (running = { job, finish, progress }),
      onDone: finish,
      onFail: cancel,
    });
    running = { job, finish };
  }

  function pointAtFirst({ moves: [first] }: Solution): void {
    if (!first) return;
    table.board.point(first);
    announce(
      `${common().hint}: ${common().cell(first.row, first.column)}. ${table.board.caption()}`,
    );
  }

  function play({ moves, score, optimal }: Solution): void {
    const { session } = table.game();
    table.replay.watch(
      moves.reduce((played, move) => dispatch(played, move), session),
      session.move,
    );
    notify(() => t()[optimal ? 'proved' : 'found'](score));
  }

  const showNow = () => running?.progress && running.finish(running.progress.best);
  const element = panel(
    () => t().solver,
    button({
      label: () => t().showBest,
      icon: 'star',
      onClick: () => search(BEST_MS, play),
      disabled: () => !ready(),
      hidden: () => running !== undefined,
    }),
    h(
      'div',
      { class: 'stack', hidden: () => !running },
      h(
        'label',
        { class: 'field' },
        h('span', {}, () => t().searching(running?.progress?.best.score ?? 0)),
        h('progress', { value: () => running?.progress?.done ?? 0 }),
      ),
      h(
        'div',
        { class: 'pairs' },
        button({ label: () => common().cancel, onClick: cancel }),
        button({ label: () => t().showNow, onClick: showNow, disabled: () => !running?.progress }),
      ),
    ),
  );
  // An answer is of no use once the board has changed.
  watch(element, state, cancel);
  return { panel: element, hint: () => search(HINT_MS, pointAtFirst), ready };
}
