import type { CapsuleKind } from '@recreo/arkanoid';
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
}

/** The English text. */
export const LABELS: ArkanoidLabels = {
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
};
