// What the player can do, and what follows from it. `main.ts` puts controls in front of this.
import * as sessions from '@recreo/core';
import { status, type Action, type GameEvent, type Options } from '@recreo/samegame';
import {
  announce,
  attempt,
  createBestScores,
  createReplayBar,
  createSounds,
  forgetLink,
  JINGLES,
} from '@recreo/ui/legacy';
import { createBoardView } from './board';
import { firstGame } from './deals';
import { openFile } from './files';
import { categoryOf, newGame, storeGame, type Game, type Session } from './game';
import { t } from './words';

const playSound = createSounds({
  pop: { frequency: 330, wave: 'triangle', release: 0.12, slide: 12 },
  ...JINGLES,
});

export type Table = ReturnType<typeof createTable>;

export function createTable() {
  let game = firstGame();
  let newBest = false;

  const scores = createBestScores({ game: 'samegame' });
  const replay = createReplayBar<Session>({ movesPerSecond: 1.6, onChange: present });
  /** The session on the screen: the one being watched, or else the player's. */
  const shown = () => replay.session ?? game.session;
  const board = createBoardView(
    () => shown().state.board,
    (position) => act({ type: 'remove', ...position }),
  );

  function present(events: readonly GameEvent[]): void {
    board.show(events);
    for (const event of events) {
      // A larger block sounds higher, up to an octave.
      if (event.type === 'removed') playSound('pop', 1 + Math.min(event.tiles.length - 2, 20) / 20);
      if (event.type === 'gameOver') playSound(event.status);
    }
  }

  function change(next: Game, events: readonly GameEvent[] = []): void {
    game = next;
    newBest = false;
    if (events.some(({ type }) => type === 'gameOver')) record();
    storeGame(game);
    present(events);
    if (events.length > 0) announce(describe(game.session));
  }

  function record(): void {
    const { options, state } = game.session;
    const category = categoryOf(options);
    if (category === undefined || game.assisted || state.score <= (game.recorded ?? -1)) return;
    newBest = scores.record(category, state.score);
    game = { ...game, recorded: state.score };
  }

  function move(step: (session: Session) => Session): void {
    const before = game.session;
    const session = replay.session ? before : step(before);
    if (session === before) return;
    change({ ...game, session }, sessions.eventsBetween(before, session));
  }

  function act(action: Action): void {
    move((session) => sessions.dispatch(session, action));
  }

  function begin(next: Game | undefined): void {
    if (!next) return;
    replay.close();
    forgetLink();
    change(next);
  }

  return {
    board,
    replay,
    scores,
    shown,
    act,
    game: () => game,
    isNewBest: () => newBest,
    undo: () => move(sessions.undo),
    redo: () => move(sessions.redo),
    start: (options: Options) => begin(attempt(() => newGame(options))),
    /** From here on the game sets no record. */
    assist: () => change({ ...game, assisted: true }),
    open(this: void, bytes: Uint8Array): void {
      const { session, watch } = openFile(bytes);
      if (watch) replay.watch(session);
      else begin({ session, assisted: false, recorded: null });
    },
  };
}

function describe({ state }: Session): string {
  const now = status(state);
  return `${now === 'playing' ? '' : `${t()[now]} `}${t().finalScore(state.score)}`;
}
