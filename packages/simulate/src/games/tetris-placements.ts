import { engine, rulesOf, type Action, type State, type View } from '@recreo/tetris';
import { findLandings, sample, type Landing, type Landings } from '@recreo/tetris/solver';
import { thenWait, type CustomEncoding } from '../env/encoding';
import { featureNames, measureLock } from './tetris-features';
import { createWriter, layoutOf, partsOf } from './tetris-observation';

const SPINS = ['none', 'mini', 'full'];
const HOLD = { type: 'hold' } as const;

/** The view after a hold, if one is allowed. With no preview, what a first hold brings is not known. */
export function afterHold(view: View): View | undefined {
  if (!view.active || view.hold !== 'ready' || !(view.held ?? view.preview[0])) return undefined;
  return engine.view(engine.step(sample(view, 0), HOLD));
}

/**
 * An action is where the piece locks: whether it comes by a hold, its rotation, and the top row and
 * left column of its cells. Of the ways to one place, it takes that with the best spin. The
 * step lasts through any delay, until the next piece is in play.
 */
export function encodePlacements(start: View, ticks = 0): CustomEncoding<View, Action, State> {
  const layout = layoutOf(start);
  const { height, rowsAbove, columns, shapeOf } = layout;
  const layerSize = 4 * height * columns;

  /** Within its layer of the actions, or negative for a place above those that are shown. */
  function numberOf(landing: Landing): number {
    const { top, left } = shapeOf(landing);
    const row = landing.row + top + rowsAbove;
    return row < 0 ? -1 : (landing.rotation * height + row) * columns + landing.column + left;
  }

  return {
    dtype: 'uint8',
    parts: partsOf(layout),
    actionCount: (rulesOf(start).hold ? 2 : 1) * layerSize,
    maxSteps: 10_000,
    stepsPerSecond: 4,
    features: featureNames(columns),
    createEncoder(output) {
      const { mask } = output;
      const { write } = createWriter(layout, output);
      let seen = start;
      /** Those of the piece in play, and then those after a hold. */
      let layers: Landings[] = [];

      function find(action: number) {
        const layer = layers[Math.floor(action / layerSize)];
        const list = layer?.list ?? [];
        let best = -1;
        for (let i = 0; i < list.length; i++) {
          if (numberOf(list[i]!) !== action % layerSize) continue;
          if (best < 0 || SPINS.indexOf(list[i]!.spin) > SPINS.indexOf(list[best]!.spin)) best = i;
        }
        return best < 0 ? undefined : { layer: layer!, index: best };
      }

      return {
        observe(view) {
          seen = view;
          write(view);
          const swapped = afterHold(view);
          layers = swapped ? [findLandings(view), findLandings(swapped)] : [findLandings(view)];
          // If gravity has locked a piece during the step's ticks, any action waits for the next.
          mask.fill(view.delay ? 1 : 0);
          layers.forEach(({ list }, layer) => {
            for (const landing of list) {
              const number = numberOf(landing);
              if (number >= 0) mask[layer * layerSize + number] = 1;
            }
          });
        },
        decode(action) {
          const found = find(action);
          const route = found?.layer.routeTo(found.index) ?? [];
          const moves = found && action >= layerSize ? [HOLD, ...route] : route;
          return thenWait(moves, delayAfter(seen, moves) + ticks);
        },
        measure({ board }, action) {
          const found = find(action);
          const landing = found?.layer.list[found.index];
          const cells = landing ? layout.cellsOf(landing) : [];
          return measureLock({ board, rows: height - rowsAbove, columns }, cells);
        },
      };
    },
  };
}

function delayAfter(view: View, moves: readonly Action[]): number {
  return view.delay === undefined ? 0 : moves.reduce(engine.step, sample(view, 0)).delay!;
}
