// What follows the language: the text that all games share, and how numbers are written.
import { signal } from '@preact/signals-core';
import { isRecord } from '@recreo/core/authoring';
import { memo, onCleanup, watch } from './scope';

/** The text that any game's element may show or say. */
export interface CommonLabels {
  readonly play: string;
  readonly pause: string;
  readonly resume: string;
  readonly playAgain: string;
  readonly score: string;
  readonly level: string;
  readonly time: string;
  /** A cell's name, from a row and a column that count from 0. */
  readonly cell: (row: number, column: number) => string;
}

export const COMMON_LABELS: CommonLabels = {
  play: 'Play',
  pause: 'Pause',
  resume: 'Resume',
  playAgain: 'Play again',
  score: 'Score',
  level: 'Level',
  time: 'Time',
  cell: (row, column) => `Row ${row + 1}, column ${column + 1}`,
};

/** `labels` with the `given` ones in their place. Of a group, such as `moves`, those not given stay. */
export function withLabels<Labels extends Record<string, unknown>>(
  labels: Labels,
  given: object = {},
): Labels {
  const all: Record<string, unknown> = { ...labels };
  for (const [name, text] of Object.entries(given)) {
    all[name] = isRecord(all[name]) ? { ...all[name], ...(text as object) } : text;
  }
  return all as Labels;
}

/** Whether numbers can be written in the language of this tag. */
export function isLanguage(tag: unknown): boolean {
  try {
    return Intl.getCanonicalLocales(tag as string).length > 0;
  } catch {
    return false;
  }
}

/** The language of an element's place in its page, which is live. */
export function followLanguage(element: Element): () => string {
  const language = signal(languageOf(element));
  const observer = new MutationObserver(() => (language.value = languageOf(element)));
  for (const root of [element.ownerDocument, element.getRootNode()]) {
    observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
  }
  onCleanup(() => observer.disconnect());
  return () => language.value;
}

function languageOf(element: Element): string {
  const tag = element.closest('[lang]')?.getAttribute('lang')?.replace('_', '-');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  if (tag === undefined && host?.nodeType) return languageOf(host);
  return isLanguage(tag) ? tag! : 'en';
}

/** The text in a language, once it has loaded. Until then, and if it fails, there is none. */
export function followTranslation<Labels>(
  language: () => string,
  load?: () => Promise<Partial<Record<string, Labels>>>,
): () => Labels | undefined {
  const loaded = signal<Partial<Record<string, Labels>>>({});
  const code = memo(() => language().toLowerCase().split('-')[0]!);
  watch(code, (now) => {
    if (now === 'en') return;
    load?.().then(
      (all) => (loaded.value = all),
      () => undefined,
    );
  });
  return () => loaded.value[code()];
}

// Making a format takes longer than a frame's drawing.
const formats = new Map<string, Intl.NumberFormat>();

/** A number as a language writes it, with this many decimals. */
export function formatNumberIn(lang: string, value: number | bigint, decimals = 0): string {
  const key = `${lang} ${decimals}`;
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(lang, options));
  return formats.get(key)!.format(value);
}

/** Seconds as a clock shows them, such as `1:05.2`. It never rounds up. */
export function formatTimeIn(lang: string, seconds: number, decimals = 0): string {
  const scale = 10 ** decimals;
  const units = Math.floor(seconds * scale + 1e-6);
  const rest = (units % (60 * scale)) / scale;
  const minutes = Math.floor(units / scale / 60);
  const padding = rest < 10 ? formatNumberIn(lang, 0) : '';
  return `${formatNumberIn(lang, minutes)}:${padding}${formatNumberIn(lang, rest, decimals)}`;
}
