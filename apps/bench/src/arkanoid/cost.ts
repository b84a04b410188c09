import {
  cost,
  initialize,
  rulesOf,
  step,
  type Action,
  type Brick,
  type Options,
  type State,
} from '@recreo/arkanoid';
import { DEFAULT_BUDGET } from '@recreo/core';
import { figure, type Benchmark } from '../harness/benchmark';
import { measureRates } from '../harness/rates';

type Look = Omit<Brick, 'row' | 'column'>;
type Settings = Pick<Options, 'rules' | 'variant'>;

const SETTINGS: Record<string, Settings> = {
  classic: { rules: 'classic' },
  arcade: { rules: 'arcade' },
  '48 × 48 at speed 16': { rules: 'arcade', variant: { columns: 48, rows: 48, topSpeed: 16 } },
};

const LOOKS: Record<string, Look> = {
  silver: { color: 'silver', hits: 99 },
  regenerating: { color: 'silver', hits: 99, kind: 'regenerating' },
  explosive: { color: 'red', hits: 1, kind: 'explosive' },
  growing: { color: 'red', hits: 1, kind: 'growing' },
};

/** As many balls as can be, at top speed, in corridors one brick high between rows of `look`. */
function corridors(settings: Settings, look: Look): State {
  const { rows, columns, topSpeed, capsules } = rulesOf(initialize({ seed: 1, ...settings }));
  const bricks = Array.from({ length: rows * columns }, (_, cell) => ({
    row: Math.floor(cell / columns),
    column: cell % columns,
    ...look,
  })).filter(({ row }) => row % 2 === 0 || row > 5);
  const heights = capsules ? [24, 56, 88] : [24];
  return {
    ...initialize({ seed: 1, ...settings, levels: [{ name: '', bricks }] }),
    balls: heights.map((y) => ({
      x: 99,
      y,
      vx: 0.28 * topSpeed,
      vy: 0.96 * topSpeed,
      held: false,
      idleBounces: 0,
    })),
  };
}

function secondsABudget(state: State): number {
  const action: Action = { type: 'tick', count: 100 };
  const work = () => (step(state, action), cost(state, action));
  return DEFAULT_BUDGET / measureRates({ work }, 0.25).work;
}

export const worstCost: Benchmark = {
  name: 'cost',
  about: "how long a verifier's default budget would last if every tick were of the busiest kind",
  run() {
    for (const [name, settings] of Object.entries(SETTINGS)) {
      for (const [kind, look] of Object.entries(LOOKS)) {
        const seconds = secondsABudget(corridors(settings, look));
        figure(`${name}: corridors of ${kind} bricks`, seconds, 's');
      }
    }
  },
};
