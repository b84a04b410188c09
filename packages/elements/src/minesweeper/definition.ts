import { randomSeed } from '@recreo/core';
import {
  engine,
  rulesOf,
  TICKS_PER_SECOND,
  VARIANTS,
  view,
  type Options,
} from '@recreo/minesweeper';
import { COMMON_LABELS, GRID_KEYS, type GameDefinition } from '../shared';
import type { Game, MinesweeperConfig } from './config';
import { paintFitted } from './draw';
import { render } from './game-view';
import { LABELS } from './labels';
import styles from './minesweeper.css?inline';

export const definition: GameDefinition<Game, MinesweeperConfig> = {
  engine,
  accent: 'orange',
  styles,
  labels: { ...COMMON_LABELS, ...LABELS },
  keys: { ...GRID_KEYS, reveal: ['Enter', 'Space'], flag: ['f'], hint: ['h'] },
  ticksPerSecond: TICKS_PER_SECOND,
  movesPerSecond: 4,
  clock: (state) => (rulesOf(state).clock ? 'stopwatch' : 'none'),
  completeOptions,
  async loadBot() {
    const { player } = await import('@recreo/minesweeper/solver');
    // One move at a time, so that it can be followed.
    return (options) => (seen, actions) => [player(options)(seen, actions)].flat().slice(0, 1);
  },
  paint: (frame, { state }) => paintFitted(frame, view(state)),
  render,
};

/** An easy board if no size is given, and with a clock if nothing at all is. */
function completeOptions(given: Partial<Options>): Options {
  if ('layout' in given) return given as Options;
  const sized = ['difficulty', 'rows', 'columns', 'mines'].some((name) => name in given);
  const { seed = randomSeed() } = given as { seed?: string };
  return {
    ...(!sized && { difficulty: 'easy' }),
    ...(Object.keys(given).length === 0 && { variant: VARIANTS.timed }),
    ...given,
    seed,
  } as Options;
}
