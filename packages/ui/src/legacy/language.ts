/** Each language by its own name. */
export const LANGUAGES = { en: 'English', es: 'Español', ca: 'Català' } as const;

export type Language = keyof typeof LANGUAGES;

let current: Language = 'en';

export const language = (): Language => current;

export function useLanguage(chosen: Language): void {
  current = chosen;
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
  return () => words[current];
}

/** A number as the current language writes it, with this many decimals. */
export function formatNumber(value: number | bigint, decimals = 0): string {
  return numberFormat(decimals).format(value);
}

// Making a format takes longer than a frame's drawing.
const formats = new Map<string, Intl.NumberFormat>();

function numberFormat(decimals: number): Intl.NumberFormat {
  const key = `${current} ${decimals}`;
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(current, options));
  return formats.get(key)!;
}

/** Seconds as a clock shows them, such as `1:05.2`. It never rounds up. */
export function formatTime(seconds: number, decimals = 0): string {
  const scale = 10 ** decimals;
  const units = Math.floor(seconds * scale + 1e-6);
  const rest = (units % (60 * scale)) / scale;
  return `${Math.floor(units / scale / 60)}:${rest < 10 ? '0' : ''}${formatNumber(rest, decimals)}`;
}

/** The day of a moment, which is in milliseconds since 1970. */
export function formatDate(time: number): string {
  return new Date(time).toLocaleDateString(current, { dateStyle: 'medium' });
}
