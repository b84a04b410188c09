// What the solver adds to the board: the odds, a hint, and the safe moves that a loss passed over.
// Each answer belongs to one position, and goes as soon as the board is another.
import { batch } from '@preact/signals-core';
import { undo, type Position } from '@recreo/core';
import { view as viewOf, type View } from '@recreo/minesweeper';
import type { Hint } from '@recreo/minesweeper/solver';
import { onCleanup, signal, watch } from '../authoring';
import { percent } from './cells';
import type { MinesweeperHost, Question, Solve } from './config';
import type { LiveMarks, Marks } from './draw';
import type { MinesweeperLabels } from './labels';

export type Advisor = ReturnType<typeof createAdvisor>;

interface Advice {
  readonly marks?: Marks;
  readonly target?: Position;
  readonly words: (labels: MinesweeperLabels) => string;
}

const solveHere: Solve = async (name, view) => (await import('./solver'))[name](view) as never;

export function createAdvisor(host: MinesweeperHost, view: () => View) {
  const { controller, config, labels } = host;
  const advice = signal<Advice>();
  const odds = signal<{ values: number[][]; pending: boolean }>();
  const hintWanted = signal(false);
  const games = signal(0);

  /** Names the position in play. Flags are no part of it, since the solver does not trust them. */
  const position = () =>
    !controller.replay && view().status === 'playing' && `${games.value} ${view().revealed}`;

  /** Asks the solver, unless the scope ends first. */
  function ask<Name extends Question>(
    name: Name,
    about: View,
    use: (answer: Awaited<ReturnType<typeof solveHere<Name>>>) => void,
  ): void {
    const asking = new AbortController();
    onCleanup(() => asking.abort());
    const { solve = solveHere } = config();
    solve(name, about, asking.signal).then(
      (answer) => asking.signal.aborted || use(answer as never),
      () => asking.signal.aborted || show({ words: ({ tooHard }) => tooHard }),
    );
  }

  function show(given: Advice): void {
    advice.value = given;
    host.announce(given.words(labels()));
  }

  function showThinking(): void {
    advice.value = { words: ({ thinking }) => thinking };
    onCleanup(() => (advice.value = undefined));
  }

  host.onChange(({ cause, events }) => {
    if (cause !== 'start' && cause !== 'jump' && !events.some(({ type }) => type === 'revealed'))
      return;
    batch(() => {
      hintWanted.value = false;
      advice.value = undefined;
      if (cause !== 'move') games.value++;
      if (cause !== 'move') odds.value = undefined;
    });
  });

  watch(
    () => config().odds === true && position(),
    (shown) => {
      // Until the mines are laid, every cell is safe.
      const { revealed, firstClick } = view();
      if (!shown || (revealed === 0 && firstClick !== null)) {
        odds.value = undefined;
        return;
      }
      controller.assist();
      odds.value &&= { ...odds.value, pending: true };
      ask('probabilities', view(), (values) => (odds.value = { values, pending: false }));
    },
  );

  watch(
    () => hintWanted.value && position(),
    (wanted) => {
      if (!wanted) return;
      showThinking();
      ask('hint', view(), (found) => show(adviceOf(found!, view)));
    },
  );

  watch(
    () =>
      config().explainLoss &&
      !controller.replay &&
      !controller.remote &&
      view().status === 'lost' &&
      controller.session,
    (lost) => {
      if (!lost) return;
      showThinking();
      ask('safeCells', viewOf(undo(lost).state), (safe) =>
        show({
          marks: { safe },
          words: (text) => text[safe.length > 0 ? 'hadSafeMove' : 'hadToGuess'],
        }),
      );
    },
  );

  return {
    marks: (): LiveMarks => ({
      ...advice.value?.marks,
      odds: odds.value?.values,
      oddsPending: !!odds.value?.pending,
    }),
    /** What it has to say, if anything. */
    remark: () => advice.value?.words(labels()),
    /** The cell of the hint on show. */
    target: () => advice.value?.target,
    hint: () => {
      if (!position()) return;
      controller.assist();
      // A second press asks again, since the flags may have changed which cell is best to show.
      hintWanted.value = false;
      hintWanted.value = true;
    },
  };
}

function adviceOf({ cell, risk, reason }: Hint, view: () => View): Advice {
  const { numbers = [], mines = [] } = reason ?? {};
  const words = (labels: MinesweeperLabels) => {
    const name = labels.cell(cell.row, cell.column);
    const reasons = {
      'one-number': labels.byOneNumber,
      'two-numbers': labels.byTwoNumbers,
      'longer-count': labels.byLongerCount(numbers.length),
      'mine-counter': labels.byMineCounter,
    };
    const sentences = [
      risk === 0 ? labels.safeAt(name) : labels.guessAt(name, percent(risk)),
      reason && reasons[reason.kind],
      view().rows[cell.row]?.[cell.column] === 'F' && labels.removeFlag,
    ];
    return sentences.filter(Boolean).join(' ');
  };
  return {
    target: cell,
    marks: risk === 0 ? { safe: [cell], numbers, mines } : { guess: cell },
    words,
  };
}
