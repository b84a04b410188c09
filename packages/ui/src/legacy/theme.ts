import { h, refresh } from './dom';
import { changeSettings, settings } from './settings';

const DARK = '(prefers-color-scheme: dark)';

const listeners = new Set<() => void>();
const resolved = new Map<string, string>();

export function isDark(): boolean {
  return (settings().theme ?? (matchMedia(DARK).matches ? 'dark' : 'light')) === 'dark';
}

export const prefersReducedMotion = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

export function startTheme(): void {
  applyTheme();
  matchMedia(DARK).addEventListener('change', applyTheme);
  // Text on a canvas is drawn again once it can have the right type.
  void document.fonts.ready.then(applyTheme);
}

export function toggleTheme(): void {
  changeSettings({ theme: isDark() ? 'light' : 'dark' });
  applyTheme();
}

/** Calls `listener` when the colours change, so that a canvas can draw again. */
export function onThemeChange(listener: () => void): void {
  listeners.add(listener);
}

/** One of the stylesheet's colours as a canvas takes it: `color('teal')` for `--teal`. */
export function color(token: string): string {
  let value = resolved.get(token);
  if (value === undefined) {
    // A custom property reads back as it was written; only an element resolves `light-dark()`.
    const probe = document.body.appendChild(h('i'));
    probe.style.color = `var(--${token})`;
    resolved.set(token, (value = getComputedStyle(probe).color));
    probe.remove();
  }
  return value;
}

/** The stylesheet's type as a canvas takes it. */
export function font(pixels: number, weight = 700): string {
  return `${weight} ${pixels}px Bricolage, system-ui, sans-serif`;
}

function applyTheme(): void {
  document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
  resolved.clear();
  for (const listener of listeners) listener();
  refresh();
}
