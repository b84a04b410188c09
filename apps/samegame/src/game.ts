// The player's game, and how it is kept between visits.
import {
  createSession,
  fromReplay,
  jumpTo,
  toReplay,
  verifyReplay,
  type SessionOf,
} from '@recreo/core';
import { engine, type Options } from '@recreo/samegame';
import { createStore } from '@recreo/ui/legacy';
import * as v from 'valibot';

export type Session = SessionOf<typeof engine>;

export interface Game {
  readonly session: Session;
  /** Whether the solver has helped. Such a game sets no record. */
  readonly assisted: boolean;
  /** The best score of this game that is in the records, so that undo and redo add none twice. */
  readonly recorded: number | null;
}

export function newGame(options: Options): Game {
  return { session: createSession(engine, options), assisted: false, recorded: null };
}

/** The table of best scores that these options compete in. A board from a file has none. */
export function categoryOf(options: Options): string | undefined {
  if ('board' in options) return undefined;
  const { colors = 4, clearable = false } = options;
  if ('difficulty' in options) return options.difficulty;
  return `${options.rows}x${options.columns}x${colors}${clearable ? ' clearable' : ''}`;
}

// The player's own game is worth any wait.
const UNLIMITED = { budget: Infinity };

const store = createStore({
  key: 'samegame:game',
  version: 1,
  schema: v.nullable(
    v.pipe(
      v.object({
        // Undone moves are in it too, so that redo survives a reload.
        replay: v.looseObject({ actions: v.array(v.unknown()) }),
        move: v.pipe(v.number(), v.integer(), v.minValue(0)),
        assisted: v.boolean(),
        recorded: v.nullable(v.number()),
      }),
      v.check(({ replay }) => verifyReplay(engine, replay, UNLIMITED).valid),
    ),
  ),
  fallback: null,
});

export function storeGame({ session, assisted, recorded }: Game): void {
  const replay = toReplay(jumpTo(session, session.length));
  store.set({
    replay: { ...replay, actions: [...replay.actions] },
    move: session.move,
    assisted,
    recorded,
  });
}

export function storedGame(): Game | undefined {
  const stored = store.get();
  if (!stored) return undefined;
  const { replay, move, assisted, recorded } = stored;
  const whole = fromReplay(engine, replay, UNLIMITED);
  return { session: jumpTo(whole, Math.min(move, whole.length)), assisted, recorded };
}
