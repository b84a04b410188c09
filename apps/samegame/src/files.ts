import { createSession, dispatch, jumpTo, playedActions } from '@recreo/core';
import {
  engine,
  formatHistory,
  formatState,
  isHistory,
  parseHistory,
  parseState,
} from '@recreo/samegame';
import {
  attempt,
  icons,
  isReplayFile,
  linkItem,
  menu,
  openFileItem,
  replayItems,
  saveFile,
  startGame,
  watchReplayFile,
} from '@recreo/ui';
import { linkTo } from './link';
import type { Game } from './new-game';
import { t } from './words';

/** Opens a replay, which is for watching, or a state or a history, which are for playing on. */
export function openFile(game: Game, bytes: Uint8Array): void {
  if (isReplayFile(bytes)) {
    watchReplayFile(game, bytes);
    return;
  }
  const { start, actions } = isHistory(bytes)
    ? parseHistory(bytes)
    : { start: parseState(bytes), actions: [] };
  const { board, score, variant } = start;
  const fresh = createSession(engine, { board, score, variant });
  void startGame(game, () => actions.reduce((session, action) => dispatch(session, action), fresh));
}

export function filesMenu(game: Game): HTMLElement {
  const saveState = () => saveFile('samegame-state.txt', formatState(game.shown.state));
  function saveHistory(): void {
    const history = { start: jumpTo(game.shown, 0).state, actions: playedActions(game.shown) };
    attempt(() => saveFile('samegame-history.txt', formatHistory(history)));
  }
  return menu(
    openFileItem((bytes) => openFile(game, bytes)),
    { label: () => t().saveState, icon: icons.save, onClick: saveState },
    { label: () => t().saveHistory, icon: icons.save, onClick: saveHistory },
    ...replayItems(game),
    linkItem(() => linkTo(game.shown)),
  );
}
