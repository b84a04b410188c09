import { signal } from '@recreo/elements/authoring';
import { formatNumberIn, formatTimeIn } from '@recreo/elements/shared';

/** Each language by its own name. */
export const LANGUAGES = { en: 'English', es: 'Español', ca: 'Català' } as const;

export type Language = keyof typeof LANGUAGES;

const current = signal<Language>('en');

export const language = (): Language => current.value;

export function useLanguage(chosen: Language): void {
  current.value = chosen;
}

/** The first of these tags, such as `es-AR`, that is a language of ours, or else English. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language {
  const codes = tags.map((tag) => tag?.toLowerCase().split('-')[0] ?? '');
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? 'en';
}

/** Gives `t`, where `t()` is the current language's text. All three must have the same entries. */
export function translate<Words>(words: {
  readonly en: Words;
  readonly es: NoInfer<Words>;
  readonly ca: NoInfer<Words>;
}): () => Words {
  return () => words[language()];
}

/** A number as the current language writes it, with this many decimals. */
export function formatNumber(value: number | bigint, decimals = 0): string {
  return formatNumberIn(language(), value, decimals);
}

/** Seconds as a clock shows them, such as `1:05.2`. */
export function formatTime(seconds: number, decimals = 0): string {
  return formatTimeIn(language(), seconds, decimals);
}

/** The day of a moment, which is in milliseconds since 1970. */
export function formatDate(time: number): string {
  return new Date(time).toLocaleDateString(language(), { dateStyle: 'medium' });
}

/** The same, with the time of day. */
export function formatMoment(time: number): string {
  return new Date(time).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
}
