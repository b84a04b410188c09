import type { CapsuleKind, Color } from '@recreo/arkanoid';
import { color } from '@recreo/ui/legacy';

/** The screen is dark in both themes, so what is drawn on it does not follow them. */
export const CHALK = '#fffaf0';
export const INK = '#181038';
const GOLD = '#c99a2e';

export function glazeOf(name: Color): string {
  if (name.startsWith('#')) return name;
  return name === 'white' ? CHALK : name === 'gold' ? GOLD : color(name);
}

/** Each capsule has a colour and a sign, which is stroked in a square from −6 to 6. */
export const CAPSULE_LOOKS: Readonly<Record<CapsuleKind, { token: string; sign: string }>> = {
  slow: { token: 'orange', sign: 'M-3-3.5h6l-6 7h6z' },
  enlarge: { token: 'blue', sign: 'M-6 0H6M-3.5-2.5-6 0l2.5 2.5m7-5L6 0 3.5 2.5' },
  catch: { token: 'green', sign: 'M-3.5-3.5V0a3.5 3.5 0 0 0 7 0v-3.5' },
  split: { token: 'cyan', sign: 'M-4.5 2h.5v.5h-.5zM-.25-2.5h.5v.5h-.5zM4 2h.5v.5H4z' },
  laser: { token: 'red', sign: 'M2-4-2.5 0h5L-2 4' },
  exit: { token: 'purple', sign: 'M-5.5 0h7M-1-2.5 1.5 0-1 2.5M5-3.5v7' },
  life: { token: 'pink', sign: 'M0-3.5v7M-3.5 0h7' },
};
