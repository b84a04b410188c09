import { signal, watch } from '@recreo/elements/authoring';
import { colorProperties } from '@recreo/elements/shared';
import { changeSettings, settings } from './settings';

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
