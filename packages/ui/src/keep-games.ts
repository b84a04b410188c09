// A page's games between visits: the autosave on the browser's storage and events, and its list.
import { GameError, type AnyEngine, type Result } from '@recreo/core';
import type { Colors, GameSession, ViewOf } from '@recreo/elements';
import { createCanvas, listen } from '@recreo/elements/authoring';
import { colorsOf } from '@recreo/elements/shared';
import { createAutosave } from './autosave';
import {
  autosaveGames,
  contextOf,
  isUnfinished,
  kindOf,
  sessionOf,
  type GameKind,
  type Opening,
  type SavedGame,
} from './game-autosave';
import { formatMoment, formatNumber } from './language';
import { attempt, notify } from './notices';
import { openGameCollection } from './saved-game';
import { onStorageChange } from './storage';
import { unfinishedList, type Row } from './unfinished-list';
import { common } from './words';

interface ListedKind<Game extends AnyEngine = AnyEngine, Context = unknown> extends GameKind<
  Game,
  Context
> {
  /** The element's `draw`, for the picture in the list. */
  draw(context: CanvasRenderingContext2D, view: ViewOf<Game>, colors: Colors): void;
  /** What sets a game apart in the list, such as its difficulty. */
  mode(session: GameSession<Game>, context: Context | undefined): string;
  /** How far a game has come, where its score does not say. */
  progress?(result: Result): string;
}

/** Checks a kind of game against the types of its engine, so that it can be listed with others. */
export const gameKind = <Game extends AnyEngine, Context>(kind: ListedKind<Game, Context>) =>
  kind as unknown as ListedKind;

/** Each entry of the tab's history has its own, so that Back and a reload both find their game. */
const shownId = {
  get: () => (history.state as { game?: string } | null)?.game,
  set: (game: string) => history.replaceState({ ...history.state, game }, ''),
};

/** Opens the page's first game and keeps every later one. It returns the panel of those unfinished. */
export function keepGames(kinds: readonly ListedKind[], opening: Opening): HTMLElement {
  const autosave = createAutosave({
    collection: openGameCollection(kinds.map(({ controller }) => controller.session.engine)),
    shownId,
    isUnfinished,
    onDrop: ({ date }) => notify(() => common().droppedGame(formatMoment(date))),
  });
  const games = autosaveGames(autosave, kinds, opening, (work) =>
    attempt(work, () => common().cannotResume),
  );
  listen(window, 'pagehide', games.leave);
  listen(document, 'visibilitychange', games.hide);
  onStorageChange(games.refresh);
  return unfinishedList(
    () => common().otherGames,
    autosave,
    ({ data }) => rowOf(kindOf(kinds, data), data),
    games.resume,
  );
}

function rowOf(kind: ListedKind, data: SavedGame): Row {
  const { result } = data.replay;
  const detail = () => kind.progress?.(result) ?? `${common().score} ${formatNumber(result.score)}`;
  try {
    const session = sessionOf(kind, data);
    const view = session.engine.view(session.state);
    const { element } = createCanvas((frame) => {
      frame.context.resetTransform();
      kind.draw(frame.context, view, colorsOf(frame));
    });
    return { picture: element, name: () => kind.mode(session, contextOf(kind, data)), detail };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { picture: '?', name: () => common().cannotResume, detail };
  }
}
