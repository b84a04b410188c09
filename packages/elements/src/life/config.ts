import { checkBoolean, checkCount, oneOf, recordOf } from '@recreo/core/authoring';
import { initialize, type engine, type Pattern } from '@recreo/life';
import type { CommonLabels, Config, Host } from '../authoring';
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

/** The English. */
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

export const KEYS = {
  play: ['p', 'Space'],
  step: ['n'],
  restart: ['r'],
  slower: [','],
  faster: ['.'],
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  flip: ['Enter'],
  editorFlip: ['Space'],
  turn: ['t'],
  zoomIn: ['+', '='],
  zoomOut: ['-'],
  fit: ['f'],
};

/** What Life's keys do. `editorFlip` is a second `flip`, for when the game has no `play`. */
export type LifeCommand = keyof typeof KEYS;

/** What a click or a drag does. */
export type LifeTool = 'draw' | 'stamp' | 'move';

/** The settings of `mount` and of the element. */
export interface LifeConfig extends Config<typeof engine, LifeLabels, LifeCommand> {
  /** `run` has the figures and the controls to play, `edit` only what an editor needs. `run` by default. */
  readonly controls?: 'run' | 'edit' | 'none';
  /** `draw` by default. Under any tool, two fingers or the right button move the picture. */
  readonly tool?: LifeTool;
  /** What the `stamp` tool places: a glider by default. */
  readonly stamp?: Pattern | string;
  /** On the plane, an area about the origin to mark out and keep in sight. */
  readonly plot?: { readonly width: number; readonly height: number } | undefined;
  /** Runs the generations in a worker, which is loaded only then. */
  readonly worker?: boolean;
}

export const SETTINGS = {
  controls: oneOf(['run', 'edit', 'none']),
  tool: oneOf(['draw', 'stamp', 'move']),
  stamp(_: string, pattern: unknown) {
    initialize({ pattern: pattern as Pattern });
    return pattern;
  },
  plot: recordOf({ width: checkCount, height: checkCount }),
  worker: checkBoolean,
};

export type LifeHost = Host<typeof engine, LifeConfig>;
