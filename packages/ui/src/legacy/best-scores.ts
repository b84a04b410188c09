import * as v from 'valibot';
import { h, watch } from './dom';
import { formatDate, formatNumber, language } from './language';
import { createStore } from './storage';
import { common } from './words';

const KEPT = 5;

export interface BestScoresOptions {
  readonly game: string;
  /** Which end wins: `lowest` for times. */
  readonly best?: 'highest' | 'lowest';
  readonly format?: (value: number) => string;
}

/** The best few results in each category, such as a difficulty, kept in the browser. */
export interface BestScores {
  /** Enters a result, and returns whether it beats all before it. */
  record(category: string, value: number): boolean;
  /** A ranking that follows `category` and new results. */
  list(category: () => string): HTMLElement;
}

export function createBestScores(options: BestScoresOptions): BestScores {
  const { game, best = 'highest', format = formatNumber } = options;
  const entry = v.object({ value: v.number(), date: v.number() });
  const schema = v.record(v.string(), v.array(entry));
  const store = createStore({ key: `${game}:best`, version: 1, schema, fallback: {} });
  const ranking = (category: string) => store.get()[category] ?? [];
  const order = best === 'highest' ? -1 : 1;

  return {
    record(category, value) {
      const added = { value, date: Date.now() };
      const ranked = [...ranking(category), added].sort((a, b) => order * (a.value - b.value));
      store.set({ ...store.get(), [category]: ranked.slice(0, KEPT) });
      return ranked[0] === added;
    },
    list(category) {
      const element = h('div', { class: 'best-scores' });
      const fill = () => {
        const rows = ranking(category()).map(({ value, date }) =>
          h('li', {}, h('b', {}, format(value)), h('span', {}, formatDate(date))),
        );
        element.replaceChildren(
          rows.length > 0 ? h('ol', {}, ...rows) : h('p', { class: 'note' }, common().noScores),
        );
      };
      watch(element, () => language() + JSON.stringify(ranking(category())), fill);
      return element;
    },
  };
}
