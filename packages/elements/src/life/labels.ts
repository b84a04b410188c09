import type { CommonLabels } from '../authoring';
import { COMMON_LABELS, formatNumberIn } from '../shared';

const OWN_LABELS = {
  board: 'The universe. Move around it with the arrows.',
  editBoard: 'The universe. Move with the arrows, and mark or clear a cell with Enter.',
  alive: 'alive',
  notAlive: 'dead',
  state: 'State',
  step: 'Step',
  backToSeed: 'Back to the seed',
  turnStamp: 'Turn the stamp',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit',
  generation: 'Generation',
  live: 'Live cells',
  dead: 'Dead cells',
  speed: 'Speed',
  topSpeed: 'Top',
  pausedAt: (generation: string, live: string) => `Generation ${generation}. Live cells: ${live}.`,
};

/** The text that Life's element shows or says. */
export type LifeLabels = Readonly<typeof OWN_LABELS> & CommonLabels;

/** The English text. */
export const LABELS: LifeLabels = { ...COMMON_LABELS, ...OWN_LABELS };

/** From here on, a count has too many digits for its place. */
const TOO_LONG = 1e10;

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** A generation or a population in full, or in the form 1.23 × 10¹⁵. */
export function formatCount(count: bigint | number | string, locale = 'en'): string {
  const value = Number(count);
  if (value < TOO_LONG) return formatNumberIn(locale, value);
  const [mantissa = '', exponent = ''] = value.toExponential(2).split('e+');
  const power = exponent.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  return `${formatNumberIn(locale, Number(mantissa), 2)} × 10${power}`;
}
