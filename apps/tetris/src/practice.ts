// Perfect-clear puzzles: taking a piece back, and a hint that shows where the next one goes.
import { undo, type Session } from '@recreo/core';
import type { Action, GameEvent, Options, State, View } from '@recreo/tetris';
import { perfectClears, type ClearPlacement } from '@recreo/tetris/solver';
import { button, common, h, icons, memo, signal } from '@recreo/ui';
import { nameKeys } from './finesse';
import { shown, shownSetup, solo } from './games';
import { t } from './words';

type Game = Session<Options, State, Action, GameEvent, View>;

/** Every puzzle is a clear of this many. */
const LINES = 4;

const { controller } = solo;

export const isPractising = memo(
  () => shown() === controller && !controller.replay && shownSetup().mode === 'puzzle',
);

/** What the last hint said, until the piece that it is about is gone. */
const advice = signal<() => string>();

controller.subscribe(({ cause, events }) => {
  const isStale = cause === 'start' || cause === 'jump';
  if (isStale || events.some(({ type }) => type === 'locked')) advice.value = undefined;
});

const piecesLeft = ({ state }: Game) =>
  [state.active?.piece, state.held, state.queue].join('').length;

/** The game as it was when the piece in play appeared, before any hold. */
function atSpawn(game: Game): Game {
  while (game.move > 0 && piecesLeft(undo(game)) === piecesLeft(game)) game = undo(game);
  return game;
}

const pieceBefore = (game: Game) => atSpawn(undo(atSpawn(game)));

function rewindTo({ move }: Game): void {
  while (controller.session.move > move) controller.undo();
  controller.play();
}

export const takeBack = (): void => rewindTo(pieceBefore(controller.session));

function findPlacement({ state }: Game): ClearPlacement | undefined {
  const { board, active, held, queue } = state;
  const lines = LINES - state.lines;
  if (!active || board.length > lines) return undefined;
  return perfectClears({ board, lines, held, queue: active.piece + queue, limit: 1 })[0]
    ?.placements[0];
}

/** Brings the piece to just before its drop, or says how far back a way was still open. */
export function hint(): void {
  if (controller.view.status === 'won') return;
  let game = atSpawn(controller.session);
  let placement = findPlacement(game);
  let mistakes = 0;
  for (; !placement; mistakes++) {
    game = pieceBefore(game);
    placement = findPlacement(game);
  }
  controller.assist();
  if (mistakes > 0) {
    advice.value = () => t().puzzle.stuck(mistakes);
    return;
  }
  rewindTo(game);
  const { actions, keys } = placement;
  actions.slice(0, -1).forEach(controller.dispatch);
  advice.value = () => nameKeys(keys);
}

export function practiceBar(): HTMLElement {
  const isAtStart = () =>
    piecesLeft(controller.session) === controller.session.options.queue?.length;
  return h(
    'div',
    { class: 'practice-bar', hidden: () => !isPractising() },
    button({
      label: () => common().undo,
      icon: icons.undo,
      disabled: isAtStart,
      onClick: takeBack,
    }),
    button({
      label: () => common().hint,
      icon: icons.hint,
      disabled: () => controller.view.status === 'won',
      onClick: hint,
    }),
    h('p', { class: 'note', role: 'status' }, () => advice.value?.() ?? t().puzzle.goal),
  );
}
