import type { Bonus, Brick, BrickKind, CapsuleKind, ColorName } from '@recreo/arkanoid';
import type { CommonLabels } from '../authoring';
import { COMMON_LABELS } from '../shared';

/** The text of the Arkanoid element. A number that comes as a string is already formatted. */
export interface ArkanoidLabels extends CommonLabels {
  /** What a screen reader calls the canvas. */
  readonly field: string;
  readonly ready: string;
  readonly startHint: string;
  readonly paused: string;
  readonly resumeHint: string;
  readonly won: string;
  readonly lost: string;
  readonly demo: string;
  readonly demoWon: string;
  readonly points: (score: string) => string;
  readonly levelNumber: (level: number) => string;
  readonly livesLeft: (lives: number) => string;
  readonly capsules: Readonly<Record<CapsuleKind, string>>;
  /** The names of other power-ups. One that is left out goes by its key, in words. */
  readonly powerUps?: Readonly<Record<string, string>>;
}

/** What the editor says to screen readers. */
export interface EditorLabels {
  readonly canvas: string;
  /** A cell's name, from a row and a column that count from 0. */
  readonly cell: (row: number, column: number) => string;
  /** What is in a cell, in place of its `names`. */
  readonly brick: (brick: Brick | undefined, bonus?: Bonus) => string;
  /** The words for a brick's colour or kind, and for a cell with none. */
  readonly names?: Readonly<Record<ColorName | BrickKind | 'empty', string>>;
}

/** The English text. */
export const LABELS: Required<ArkanoidLabels> = {
  ...COMMON_LABELS,
  field: 'Playing field. Left and Right move the paddle, Space fires and P pauses.',
  ready: 'Ready?',
  startHint: 'Tap the field or press Space to serve',
  paused: 'Paused',
  resumeHint: 'Tap the field or press P to go on',
  won: 'You won!',
  lost: 'Game over',
  demo: 'Demo',
  demoWon: 'Demo complete',
  points: (score) => `${score} points`,
  levelNumber: (level) => `Level ${level}`,
  livesLeft: (lives) => (lives === 1 ? '1 life' : `${lives} lives`),
  capsules: {
    slow: 'Slow',
    enlarge: 'Enlarge',
    catch: 'Catch',
    split: 'Three balls',
    laser: 'Laser',
    exit: 'Exit',
    life: 'Extra life',
  },
  powerUps: {},
};

/** What a power-up is called. With no label, `goldShower` is "Gold shower". */
export function powerUpName(
  kind: string,
  { capsules, powerUps, points }: Pick<ArkanoidLabels, 'capsules' | 'powerUps' | 'points'>,
  formatNumber: (value: number) => string = String,
): string {
  const label = powerUps?.[kind] ?? (capsules as ArkanoidLabels['powerUps'])?.[kind];
  if (label) return label;
  if (/^points\d+$/.test(kind)) return points(formatNumber(Number(kind.slice(6))));
  const words = kind.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
