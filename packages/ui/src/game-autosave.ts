// Which game a page opens, and when it saves one. Like the autosave under it, this has no DOM.
import { batch, effect } from '@preact/signals-core';
import { fromReplay, jumpTo, toReplay, type AnyEngine, type Replay } from '@recreo/core';
import { findDifference } from '@recreo/core/authoring';
import type { Controller, GameSession } from '@recreo/elements';
import * as v from 'valibot';
import type { Autosave, Saved } from './autosave';

type Session = GameSession<AnyEngine>;

export interface SavedGame {
  /** Undone moves are in it too, so that redo survives a reload. */
  readonly replay: Replay;
  readonly move: number;
  /**
   * The time that a stopwatch has run and the replay lacks, between two moments in milliseconds since
   * 1970. It has no end while some tab shows the game, so that all tabs agree on it.
   */
  readonly stopwatch?: { readonly from: number; readonly to?: number | undefined } | undefined;
  readonly context?: unknown;
}

/** One kind of game that a page plays. */
export interface GameKind<Game extends AnyEngine = AnyEngine, Context = unknown> {
  readonly controller: Controller<Game>;
  /** What belongs to a game and is not in its options. `get` is live, and `set` precedes a load. */
  readonly context?: {
    readonly schema: v.GenericSchema<unknown, Context>;
    get(): Context | undefined;
    set(context: Context | undefined): void;
  };
}

export interface Opening {
  /** Holds the game of the page's link, or else a new one. It is the first kind's by default. */
  readonly fresh?: Controller;
  readonly isLinked: boolean;
}

/**
 * Opens the game that this tab showed. Failing that it opens an unfinished game of the link's deal or,
 * with no link, the one played last; and failing that it keeps the fresh one. It saves every later one.
 * `attempt` gives nothing if its work throws a `GameError`.
 */
export function autosaveGames(
  autosave: Autosave<SavedGame>,
  kinds: readonly GameKind[],
  { fresh = kinds[0]!.controller, isLinked }: Opening,
  attempt: (work: () => Session) => Session | undefined,
) {
  let current = kinds.find(({ controller }) => controller === fresh)!;
  /** What storage has of the current game. */
  let stored: { readonly session: Session; readonly context: string } | undefined;
  let isOpening = false;

  const contextText = (kind = current) => JSON.stringify([kind.context?.get()]);
  const isRealTime = () => current.controller.clock === 'real-time';
  const isRunning = () => isRealTime() && current.controller.phase === 'playing';

  function snapshot(): SavedGame {
    const { session, clock } = current.controller;
    const isTimed = clock === 'stopwatch' && session.length > 0 && isPlaying(session);
    stored = { session, context: contextText() };
    return {
      replay: toReplay(jumpTo(session, session.length)),
      move: session.move,
      stopwatch: isTimed ? { from: Date.now() } : undefined,
      context: current.context?.get(),
    };
  }

  function saveChanges(): void {
    const { session, bot, inProgress } = current.controller;
    if (stored?.session === session && stored.context === contextText()) return;
    // Don't save the moves of a game that only a bot is playing.
    const isDemo = !inProgress && (bot !== undefined || session.length > 0) && isPlaying(session);
    if (!isDemo) autosave.save(snapshot());
  }

  /** Returns whether the game could be opened. */
  function open(saved: Saved<SavedGame>): boolean {
    const { data } = saved;
    const kind = kindOf(kinds, data);
    const session = attempt(() => sessionOf(kind, data));
    if (!session) return false;
    const { from, to = Date.now() } = data.stopwatch ?? { from: 0, to: 0 };
    const missing = Math.max(0, to - from);
    current = kind;
    isOpening = true;
    batch(() => {
      autosave.open(saved);
      kind.context?.set(contextOf(kind, data));
      kind.controller.load(session);
      kind.controller.advance(missing);
    });
    isOpening = false;
    stored = { session: kind.controller.session, context: contextText() };
    const wasStopped = !data.stopwatch || data.stopwatch.to !== undefined;
    if (wasStopped && kind.controller.running) {
      autosave.amend({ ...data, stopwatch: { from: Date.now() - missing } });
    }
    return true;
  }

  /** Saves the game as it goes out of sight. Its stopwatch waits for its return. */
  function leave(): void {
    if (isRealTime()) saveChanges();
    autosave.refresh();
    const { data } = autosave.shown()!;
    if (data.stopwatch)
      autosave.amend({ ...data, stopwatch: { to: Date.now(), ...data.stopwatch } });
  }

  /** Follows what other tabs have stored, or other pages of this one before a Back. */
  function refresh(): void {
    if (isRunning()) return;
    const newer = autosave.refresh();
    const own = autosave.shown()!;
    const inStorage = autosave.stored();
    if (newer) open(newer);
    else if (own.data.stopwatch?.to) open(inStorage ?? own);
    // Another tab has closed on this game, whose time still runs here.
    else if (inStorage?.data.stopwatch?.to) autosave.amend(own.data);
  }

  function firstGame(): Saved<SavedGame> | undefined {
    const unfinished = autosave.unfinished();
    if (isLinked) {
      const { engine, options } = fresh.session;
      const context = current.context?.get();
      return unfinished.find(({ data }) => {
        // Games stored up to 0.2.0 have no context.
        const deal = [data.replay.game, data.replay.options, data.context ?? context];
        return findDifference(deal, [engine.id, options, context]) === undefined;
      });
    }
    // A real-time game that is over or not begun is not worth coming back to.
    return unfinished[0] ?? (isRealTime() ? undefined : autosave.newestFirst()[0]);
  }

  const first = autosave.previous() ?? firstGame();
  if (!first || !open(first)) autosave.begin(snapshot());

  for (const kind of kinds) {
    kind.controller.subscribe(({ cause }) => {
      if (isOpening || cause === 'replay') return;
      if (cause === 'start') {
        current = kind;
        autosave.discard();
        autosave.begin(snapshot());
      } else if (kind === current && !isRunning()) {
        // A real-time game changes too often, and is saved when it stops. A stopwatch needs no saving.
        if (cause !== 'tick' || !isPlaying(kind.controller.session)) saveChanges();
      }
    });
    effect(() => {
      contextText(kind);
      // A context that is set just before a game starts is not the last game's.
      queueMicrotask(() => stored?.context !== contextText() && saveChanges());
    });
  }

  return {
    leave,
    refresh,
    /** Saves a bot's game that runs on in a hidden tab, which may be closed with no warning. */
    hide(this: void): void {
      if (isRealTime()) saveChanges();
    },
    /** Puts an unfinished game in place of the one that is shown, which is kept. */
    resume(this: void, saved: Saved<SavedGame>): void {
      current.controller.pause();
      leave();
      if (!open(saved)) refresh();
    },
  };
}

export const isUnfinished = ({ replay, move }: SavedGame): boolean =>
  replay.actions.length > 0 && (replay.status === 'playing' || move < replay.actions.length);

const isPlaying = ({ engine, state }: Session) => engine.status(state) === 'playing';

export function kindOf<Kind extends GameKind>(kinds: readonly Kind[], { replay }: SavedGame): Kind {
  return kinds.find(({ controller }) => controller.session.engine.id === replay.game) ?? kinds[0]!;
}

/** It throws if the game does not verify. The player's own is trusted, so it has no budget. */
export function sessionOf({ controller }: GameKind, { replay, move }: SavedGame): Session {
  const whole = fromReplay(controller.session.engine, replay, { budget: Infinity });
  return jumpTo(whole, Math.min(move, whole.length));
}

export function contextOf({ context }: GameKind, data: SavedGame): unknown {
  const parsed = context && v.safeParse(context.schema, data.context);
  return parsed?.success ? parsed.output : undefined;
}
