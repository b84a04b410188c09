// The solver's two offers: the next move, and the best whole game that it can find.
import { dispatch } from '@recreo/core';
import type { SameGameElement } from '@recreo/elements/samegame';
import type { Solution } from '@recreo/samegame/solver';
import {
  button,
  common,
  createWorkerClient,
  h,
  icons,
  notify,
  panel,
  signal,
  watch,
} from '@recreo/ui';
import SolverWorker from './solver.worker?worker&inline';
import type { Progress, Tasks } from './solver.worker';
import { t } from './words';

const HINT_MS = 700;
const BEST_MS = 8000;

export interface Solver {
  readonly panel: HTMLElement;
  readonly hint: () => void;
  /** Whether the solver can be asked now. */
  readonly ready: () => boolean;
}

export function createSolver(element: SameGameElement): Solver {
  const game = element.controller;
  const worker = createWorkerClient<Tasks>(SolverWorker);
  const running = signal<{ finish: (best: Solution) => void }>();
  const progress = signal<Progress>();
  const ready = () => !running.value && !game.replay && game.phase !== 'over';

  function cancel(): void {
    worker.cancel();
    running.value = progress.value = undefined;
  }

  function search(milliseconds: number, use: (best: Solution) => void): void {
    if (!ready()) return;
    const finish = (best: Solution) => {
      cancel();
      game.assist();
      use(best);
    };
    const fail = (error: Error) => {
      cancel();
      notify(() => common().failed, 'problem', error);
    };
    const request = { state: game.session.state, milliseconds };
    worker.call('solve', request, (now) => (progress.value = now)).then(finish, fail);
    running.value = { finish };
  }

  function play({ moves, score, optimal }: Solution): void {
    const { session } = game;
    game.watch(
      moves.reduce((played, move) => dispatch(played, move), session),
      session.move,
    );
    notify(() => t()[optimal ? 'proved' : 'found'](score));
  }

  // An answer is of no use once the board has changed.
  watch(() => game.shown.state, cancel);

  const showNow = () => progress.value && running.value?.finish(progress.value.best);
  const controls = panel(
    () => t().solver,
    button({
      label: () => t().showBest,
      icon: icons.star,
      onClick: () => search(BEST_MS, play),
      disabled: () => !ready(),
      hidden: () => running.value !== undefined,
    }),
    h(
      'div',
      { class: 'stack', hidden: () => !running.value },
      h(
        'label',
        { class: 'field' },
        h('span', {}, () => t().searching(progress.value?.best.score ?? 0)),
        h('progress', { value: () => progress.value?.done ?? 0 }),
      ),
      h(
        'div',
        { class: 'pairs' },
        button({ label: () => common().cancel, onClick: cancel }),
        button({ label: () => t().showNow, onClick: showNow, disabled: () => !progress.value }),
      ),
    ),
  );
  const hint = () => search(HINT_MS, ({ moves }) => element.set({ hint: moves[0] }));
  return { panel: controls, hint, ready };
}
