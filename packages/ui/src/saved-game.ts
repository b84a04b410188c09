// The player's game between visits. `GAME:game` holds the one played last, in any tab. One in
// progress that a link or another tab displaces moves to `GAME:other-games`, and can be resumed.
import { batch } from '@preact/signals-core';
import {
  fromReplay,
  jumpTo,
  toReplay,
  verifyReplay,
  type AnyEngine,
  type Replay,
} from '@recreo/core';
import type { Controller, GameSession } from '@recreo/elements';
import { button, fill, h, listen, memo, watch } from '@recreo/elements/authoring';
import { icons, panel } from '@recreo/elements/shared';
import * as v from 'valibot';
import { formatDate, formatNumber } from './language';
import { attempt } from './notices';
import { showGame } from './page-game';
import { createStore } from './storage';
import { common } from './words';

const MAX_OTHERS = 10;

// The player's own game is trusted, so it has no budget.
const UNLIMITED = { budget: Infinity };

const savedSchema = v.object({
  // Undone moves are in it too, so that redo survives a reload.
  replay: v.custom<Replay>((replay) => v.is(v.object({ result: v.object({}) }), replay)),
  move: v.pipe(v.number(), v.integer(), v.minValue(0)),
  assisted: v.boolean(),
  /** Only 0.1.0 reads it. */
  recorded: v.nullable(v.number()),
  date: v.optional(v.number()),
});

type Saved = v.InferOutput<typeof savedSchema>;

/** Equal for equal options, whatever the order of their fields. */
const dealKey = (options: unknown): string =>
  JSON.stringify(options, (_, value: unknown) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );

const keyOf = ({ replay }: Saved) => dealKey(replay.options);

const wholeReplay = (session: GameSession<AnyEngine>) => toReplay(jumpTo(session, session.length));

const isUnfinished = ({ replay, move }: Saved) =>
  replay.actions.length > 0 && (replay.status === 'playing' || move < replay.actions.length);

/**
 * Opens the first game and keeps every later one: `linked`, resumed if it is already under way;
 * or else the stored game; or else the one that the controller has. It returns the panel of
 * displaced games, which is hidden while there are none.
 */
export function keepGame<Game extends AnyEngine>(
  game: Controller<Game>,
  linked?: GameSession<Game>,
): HTMLElement;
export function keepGame(game: Controller, linked?: GameSession<AnyEngine>): HTMLElement {
  const { engine } = game.session;
  const verifies = ({ replay }: Saved) => verifyReplay(engine, replay, UNLIMITED).valid;
  const latest = createStore<Saved | null>({
    key: `${engine.id}:game`,
    version: 1,
    schema: v.nullable(v.pipe(savedSchema, v.check(verifies))),
    fallback: null,
  });
  const others = createStore<Saved[]>({
    key: `${engine.id}:other-games`,
    version: 1,
    schema: v.array(savedSchema),
    fallback: [],
  });
  /** The deal that this tab has, and the session that storage has of it. */
  let own = '';
  let stored = game.session;
  let opening = false;
  /** What was stored when this tab opened, or what it has stored since. */
  let known = latest.get();

  function open(saved: Saved): void {
    const whole = fromReplay(engine, saved.replay, UNLIMITED);
    opening = true;
    batch(() => {
      game.load(jumpTo(whole, Math.min(saved.move, whole.length)));
      if (saved.assisted) game.assist();
    });
    own = keyOf(saved);
    stored = game.session;
    opening = false;
  }

  /** `abandoned` is the deal that the player has chosen to leave. */
  function save(abandoned?: string): void {
    const { session, assisted } = game;
    own = dealKey(session.options);
    stored = session;
    const isKept = (saved: Saved) => keyOf(saved) !== own && keyOf(saved) !== abandoned;
    const displaced = [latest.get() ?? []].flat().filter(isUnfinished);
    const kept = [...displaced, ...others.get()].filter(isKept).slice(0, MAX_OTHERS);
    const unchanged = kept.map(keyOf).join() === others.get().map(keyOf).join();
    // A game that there is no room to set aside stays where it is.
    if (!unchanged && !others.set(kept)) return;
    const replay = wholeReplay(session);
    known = { replay, move: session.move, assisted, recorded: null, date: Date.now() };
    latest.set(known);
  }

  /** Whether another tab has played on in this same game, or has had help with it. */
  function isChangedElsewhere(saved: Saved): boolean {
    if (saved === known || keyOf(saved) !== own) return false;
    if (saved.move !== stored.move || (saved.assisted && !game.assisted)) return true;
    return JSON.stringify(saved.replay.actions) !== JSON.stringify(wholeReplay(stored).actions);
  }

  /** Don't save games that only a bot played. */
  function saveProgress(): void {
    if (game.inProgress || game.phase === 'over') save();
  }

  function resume(saved: Saved): void {
    saveProgress();
    attempt(() => open(saved));
    save();
    showGame();
  }

  const all = [latest.get() ?? [], others.get()].flat();
  const wanted = linked && dealKey(linked.options);
  const first = linked
    ? all.find((saved) => keyOf(saved) === wanted && isUnfinished(saved))
    : latest.get();
  if (linked) game.load(linked);
  own = dealKey(game.session.options);
  stored = game.session;
  // Don't reopen a real-time game that is over or not begun.
  if (first && (game.clock !== 'real-time' || isUnfinished(first))) attempt(() => open(first));

  game.subscribe(({ cause }) => {
    if (opening || game.replay) return;
    // A real-time game changes too often, and is saved when it stops.
    const running = game.clock === 'real-time' && game.phase === 'playing';
    if (cause === 'start') save(own);
    else if (!running && (cause !== 'tick' || game.phase === 'over')) saveProgress();
  });
  const saveLatestTicks = () => {
    if (game.session !== stored) saveProgress();
  };
  listen(window, 'pagehide', saveLatestTicks);
  listen(document, 'visibilitychange', saveLatestTicks);
  watch(latest.get, (saved) => {
    if (saved && isChangedElsewhere(saved) && (game.paused || game.replay))
      queueMicrotask(() => open(saved));
  });

  const waiting = () =>
    [latest.get() ?? [], others.get()]
      .flat()
      .filter((saved) => isUnfinished(saved) && keyOf(saved) !== currentKey());
  const currentKey = memo(() => dealKey(currentOptions()));
  const currentOptions = memo(() => game.session.options);
  const list = fill(h('div', { class: 'menu' }), waiting, (games) =>
    games.map((saved) =>
      button({
        label: () => describe(saved),
        icon: icons.play,
        look: 'quiet',
        onClick: () => resume(saved),
      }),
    ),
  );
  return h(
    'div',
    { hidden: () => waiting().length === 0 },
    panel(() => common().otherGames, list),
  );
}

function describe({ replay, date }: Saved): string {
  const score = `${common().score} ${formatNumber(replay.result.score)}`;
  return date === undefined ? score : `${score} · ${formatDate(date)}`;
}
