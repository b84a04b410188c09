import type { AnyEngine } from '@recreo/core';
import type { Controller, GameSession } from '@recreo/elements';
import { fill, h, memo, signal } from '@recreo/elements/authoring';
import * as v from 'valibot';
import { formatDate, formatNumber } from './language';
import { createStore } from './storage';
import { common } from './words';

const KEPT = 5;
const DEALS_REMEMBERED = 200;

/** A finished game's place in the records: its table, such as a difficulty, and its figure. */
export interface Entry {
  readonly category: string;
  readonly value: number;
}

export interface RecordOptions<Game extends AnyEngine> {
  /** What a finished game enters. `unranked` is for one that competes nowhere, such as a file's. */
  readonly entry: (session: GameSession<Game>) => Entry | 'unranked' | undefined;
  /** Whether less is better in a category, as with times. */
  readonly lowest?: (category: string) => boolean;
  readonly format?: (value: number, category: string) => string;
  /** Names a game's deal, if help with one game of it is help with them all. */
  readonly dealOf?: (session: GameSession<Game>) => string | undefined;
  /** Whether such a deal counts only the first time too, since its end gives its secrets away. */
  readonly firstTryOnly?: boolean;
}

/** What became of the game that has just ended. All but `newBest` say why it set no record. */
export type Outcome = 'newBest' | 'assisted' | 'unranked' | 'playedBefore';

/** The best few results in each category, kept in the browser. */
export interface Records {
  outcome(this: void): Outcome | undefined;
  /** The outcome in words, for the card at the end of a game. */
  verdict(): HTMLElement;
  /** A ranking that follows `category` and new results. */
  list(category: () => string): HTMLElement;
}

/** Enters each game that a person finishes without help. A deal has one row, with its best. */
export function keepRecords<Game extends AnyEngine>(
  game: Controller<Game>,
  options: RecordOptions<Game>,
): Records {
  const { entry, lowest = () => false, format = (value: number) => formatNumber(value) } = options;
  const { dealOf, firstTryOnly } = options;
  const { id } = game.session.engine;
  const row = v.object({ value: v.number(), date: v.number(), seed: v.optional(v.string()) });
  const schema = v.record(v.string(), v.array(row));
  const store = createStore({ key: `${id}:best`, version: 1, schema, fallback: {} });
  // The deals whose secrets are out. Up to 0.2.0 it had their seeds alone.
  const known = createStore({
    key: `${id}:finished`,
    version: 1,
    schema: v.array(v.string()),
    fallback: [],
  });
  const outcome = signal<Outcome>();
  const ranking = (category: string) => store.get()[category] ?? [];

  function record({ category, value }: Entry, seed: string | undefined): boolean {
    const added = { value, date: Date.now(), seed };
    const order = lowest(category) ? 1 : -1;
    const ranked = [...ranking(category), added]
      .sort((a, b) => order * (a.value - b.value))
      .filter((row, i, all) => !row.seed || all.findIndex(({ seed }) => seed === row.seed) === i);
    store.set({ ...store.get(), [category]: ranked.slice(0, KEPT) });
    return ranked[0] === added;
  }

  function markKnown(): void {
    const deal = dealOf?.(game.session);
    if (deal === undefined || known.get().includes(deal)) return;
    known.set([deal, ...known.get()].slice(0, DEALS_REMEMBERED));
  }

  function judge(): Outcome | undefined {
    const seed = (game.session.options as { seed?: string | number }).seed?.toString();
    const names = [dealOf?.(game.session), seed];
    const result = entry(game.session);
    if (game.assisted) return 'assisted';
    if (typeof result !== 'object') return result;
    if (known.get().some((deal) => names.includes(deal)))
      return firstTryOnly ? 'playedBefore' : 'assisted';
    return record(result, seed) ? 'newBest' : undefined;
  }

  game.subscribe(({ cause }) => {
    const { engine, state } = game.session;
    const isOver = engine.status(state) !== 'playing';
    if (cause === 'start' || !isOver) outcome.value = undefined;
    else if (cause === 'move' || cause === 'tick') outcome.value = judge();
    if (cause === 'control' ? game.assisted : isOver && firstTryOnly) markKnown();
  });

  // A finished game that is opened again has no outcome, but its help is still known.
  const current = () => outcome.value ?? (game.assisted ? 'assisted' : undefined);
  return {
    outcome: current,
    verdict: () =>
      h(
        'p',
        { class: () => (current() === 'newBest' ? 'badge' : 'note'), hidden: () => !current() },
        () => common()[current() ?? 'newBest'],
      ),
    list(category) {
      const shown = memo(category);
      const rows = () => ranking(shown());
      const item = ({ value, date }: { value: number; date: number }) =>
        h(
          'li',
          {},
          h('b', {}, () => format(value, shown())),
          h('span', {}, () => formatDate(date)),
        );
      return fill(h('div', { class: 'best-scores' }), rows, (all) => [
        all.length > 0
          ? h('ol', {}, ...all.map(item))
          : h('p', { class: 'note' }, () => common().noScores),
      ]);
    },
  };
}
