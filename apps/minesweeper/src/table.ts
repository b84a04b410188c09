// What the player can do, and what follows from it. `main.ts` puts controls in front of this.
import {
  createSession,
  dispatch,
  eventsBetween,
  fromReplay,
  parseReplay,
  type Position,
} from '@recreo/core';
import {
  engine,
  parseMbf,
  view,
  type Action,
  type GameEvent,
  type State,
} from '@recreo/minesweeper';
import {
  announce,
  attempt,
  common,
  createBestScores,
  createReplayBar,
  createSounds,
  forgetLink,
  formatTime,
  isReplayFile,
  JINGLES,
  refresh,
} from '@recreo/ui/legacy';
import { createAdvisor } from './advisor';
import type { Advice } from './advisor.worker';
import { createBoardView, type Marks } from './board';
import { percent } from './cells';
import { categoryOf, deal, firstGame, lastSetup, setupOf, type Session, type Setup } from './deals';
import { createStopwatch } from './stopwatch';
import { t } from './words';

const playSound = createSounds({
  reveal: { frequency: 520, wave: 'triangle', volume: 0.4, release: 0.05 },
  flood: { frequency: 330, wave: 'triangle', volume: 0.5, release: 0.22, slide: 9 },
  flag: { frequency: 740, volume: 0.5, release: 0.07, slide: -8 },
  lost: { frequency: 70, wave: 'noise', sustain: 0.1, release: 0.7 },
  won: JINGLES.won,
});

/** One game, with all that is forgotten when the next begins. */
function startRound(session: Session) {
  return {
    session,
    stopwatch: createStopwatch(refresh),
    assisted: false,
    newBest: false,
    marks: {} as Marks,
    /** What the solver last said, in the language of the moment. */
    remark: undefined as (() => string) | undefined,
  };
}

export type Table = ReturnType<typeof createTable>;

export function createTable() {
  let round = startRound(firstGame());
  const modes = { flagging: false, odds: false, shrunk: false };

  const advisor = createAdvisor();
  const times = createBestScores({
    game: 'minesweeper',
    best: 'lowest',
    format: (seconds) => formatTime(seconds, 2),
  });
  const replay = createReplayBar<Session>({ movesPerSecond: 3, onChange: present });
  /** The session on the screen: the one being watched, or else the player's. */
  const shown = () => replay.session ?? round.session;
  const board = createBoardView({
    view: remember(() => shown().state, view),
    marks: () => (replay.session ? {} : round.marks),
    shrunk: () => modes.shrunk,
    choose: (position) => (modes.flagging && isCovered(position) ? flag : open)(position),
    open,
    flag,
  });

  const playing = () => !replay.session && round.session.state.status === 'playing';
  const isCovered = ({ row, column }: Position) =>
    '#F'.includes(round.session.state.board[row]!.charAt(column));

  function open(position: Position): void {
    act({ type: isCovered(position) ? 'reveal' : 'chord', ...position });
  }

  function flag(position: Position): void {
    act({ type: 'flag', ...position });
  }

  function act(action: Action): void {
    const before = round.session;
    const session = playing() ? attempt(() => dispatch(before, action)) : undefined;
    if (!session || session === before) return;
    round.session = session;
    present(eventsBetween(before, session));
    if (action.type === 'flag') return;

    round.stopwatch.start();
    if (playing()) mark({ odds: round.marks.odds });
    else finish(before.state);
    updateOdds();
  }

  function present(events: readonly GameEvent[]): void {
    board.show(events);
    const last = events.at(-1);
    if (last?.type === 'gameOver') playSound(last.status);
    if (last?.type === 'revealed') playSound(last.cells.length > 8 ? 'flood' : 'reveal');
    if (last?.type === 'flagged') playSound('flag', last.on ? 1 : 0.75);
  }

  function mark(marks: Marks, remark?: () => string): void {
    advisor.cancel();
    Object.assign(round, { marks, remark });
    if (remark) announce(remark());
    board.show();
  }

  function finish(before: State): void {
    round.stopwatch.stop();
    mark({});
    const { state, options } = round.session;
    const setup = setupOf(options);
    announce(state.status === 'won' ? t().won : t().lost);
    if (state.status === 'lost') {
      advisor.ask(view(before), ({ safe }) =>
        mark({ safe }, () => (safe.length > 0 ? t().hadSafeMove : t().hadToGuess)),
      );
    } else if (setup && !round.assisted) {
      round.newBest = times.record(categoryOf(setup), round.stopwatch.seconds());
    }
  }

  function consult(use: (advice: Advice) => void): void {
    if (!playing()) return;
    round.assisted = true;
    advisor.ask(view(round.session.state), use);
  }

  function updateOdds(): void {
    if (modes.odds) consult(({ odds }) => mark({ odds }));
  }

  function showHint({ odds, best }: Advice): void {
    if (!best) return;
    const risk = odds[best.row]![best.column]!;
    const cell = () => common().cell(best.row, best.column);
    const shownOdds = modes.odds ? odds : undefined;
    board.point(best);
    if (risk === 0) mark({ odds: shownOdds, safe: [best] }, () => t().safeAt(cell()));
    else mark({ odds: shownOdds, guess: best }, () => t().guessAt(cell(), percent(risk)));
  }

  function begin(session: Session): void {
    replay.close();
    forgetLink();
    round.stopwatch.stop();
    round = startRound(session);
    // Otherwise every game after one look at the odds would count as assisted.
    modes.odds = false;
    mark({});
  }

  const setup = () => setupOf(round.session.options) ?? lastSetup.get();

  return {
    board,
    replay,
    times,
    modes,
    shown,
    playing,
    setup,
    round: () => round as Readonly<typeof round>,
    thinking: () => advisor.busy,
    /** From here on the game sets no record. */
    assist: () => (round.assisted = true),
    hint: () => consult(showHint),
    showOdds(this: void, on: boolean): void {
      modes.odds = on;
      if (playing()) mark({});
      updateOdds();
    },
    /** Deals a game like the last, but for `change`. */
    start(change: Partial<Setup> = {}): void {
      const next = { ...setup(), ...change };
      const session = attempt(() => deal(next));
      if (!session) return;
      lastSetup.set(next);
      begin(session);
    },
    open(this: void, bytes: Uint8Array): void {
      if (isReplayFile(bytes)) replay.watch(fromReplay(engine, parseReplay(bytes)));
      else begin(createSession(engine, { layout: parseMbf(bytes) }));
    },
  };
}

/** `derive(source())`, worked out again only when the source has changed. */
function remember<From, To>(source: () => From, derive: (from: From) => To): () => To {
  let last: { from: From; to: To } | undefined;
  return () => {
    const from = source();
    if (last?.from !== from) last = { from, to: derive(from) };
    return last.to;
  };
}
