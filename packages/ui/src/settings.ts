// What the visitor chose for the whole arcade, and the theme that follows from it.
import { signal, watch } from '@recreo/elements/authoring';
import { colorProperties } from '@recreo/elements/shared';
import * as v from 'valibot';
import { createStore, type Store } from './storage';

/** A missing entry follows the browser. */
const schema = () =>
  v.object({
    language: v.optional(v.string()),
    theme: v.optional(v.picklist(['light', 'dark'])),
    muted: v.optional(v.boolean()),
  });

type Settings = v.InferOutput<ReturnType<typeof schema>>;

let store: Store<Settings> | undefined;

const opened = () =>
  (store ??= createStore({ key: 'settings', version: 1, schema: schema(), fallback: {} }));

export const settings = (): Settings => opened().get();

export function changeSettings(change: Settings): void {
  opened().set({ ...settings(), ...change });
}

const prefersDark = signal(false);

export function isDark(): boolean {
  const { theme } = settings();
  return theme ? theme === 'dark' : prefersDark.value;
}

export function startTheme(): void {
  const query = matchMedia('(prefers-color-scheme: dark)');
  prefersDark.value = query.matches;
  query.addEventListener('change', () => (prefersDark.value = query.matches));
  // The page has the colours that the games are drawn in.
  const { style } = document.documentElement;
  for (const [name, value] of colorProperties('yellow')) style.setProperty(name, value);
  watch(isDark, (dark) => (document.documentElement.dataset.theme = dark ? 'dark' : 'light'));
}

export function toggleTheme(): void {
  changeSettings({ theme: isDark() ? 'light' : 'dark' });
}
