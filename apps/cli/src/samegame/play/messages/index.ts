import { ca } from './ca';
import { en, type Messages } from './en';
import { es } from './es';

export type { Messages };

export const LANGUAGES = ['en', 'es', 'ca'] as const;

export type Language = (typeof LANGUAGES)[number];

export const MESSAGES: Readonly<Record<Language, Messages>> = { en, es, ca };

/** The first of the user's languages that the game has, found as gettext does, or English. */
export function chooseLanguage(env: NodeJS.ProcessEnv): Language {
  // Windows sets none of these variables, but `Intl` knows its language.
  const locale =
    [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean) ??
    new Intl.DateTimeFormat().resolvedOptions().locale;
  if (locale === 'C' || locale === 'POSIX') return 'en';
  const wanted = [...(env.LANGUAGE ?? '').split(':'), locale];
  const codes = wanted.map((name) => name.toLowerCase().replace(/[^a-z].*/, ''));
  return codes.find(isLanguage) ?? 'en';
}

const isLanguage = (code: string): code is Language => LANGUAGES.includes(code as Language);
