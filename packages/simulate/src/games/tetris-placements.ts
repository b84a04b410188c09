import { engine, rulesOf, type Action, type State, type View } from '@recreo/tetris';
import { Landings, sample, type Landing } from '@recreo/tetris/solver';
import { thenWait, type CustomEncoding } from '../env/encoding';
import { featureNames, measureLock } from './tetris-features';
import { createWriter, layoutOf, partsOf } from './tetris-observation';

const SPINS = ['none', 'mini', 'full'];
const HOLD = { type: 'hold' } as const;

/** A state that a view may be of, where there is only the view. */
const stateOf = (game: View | State) => ('queue' in game ? game : sample(game, 0));

/** The game after a hold, if one is allowed. With no preview, what a first hold brings is not known. */
export function afterHold(game: View | State): State | undefined {
  if (!game.active || game.hold !== 'ready') return undefined;
  return game.held || rulesOf(game).preview > 0 ? engine.step(stateOf(game), HOLD) : undefined;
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
      const { writeView, writeState } = createWriter(layout, output);
      let seen: View | State = start;
      /** Those of the piece in play, and those after a hold, with the action of each. */
      const layers = [0, 1].map(() => ({ landings: new Landings(), actions: [] as number[] }));

      function addLayer(game: View | State, layer: number): void {
        const { landings, actions } = layers[layer]!;
        for (let i = 0, { length } = landings.find(game); i < length; i++) {
          const number = numberOf(landings.at(i));
          actions[i] = number < 0 ? number : layer * layerSize + number;
          if (number >= 0) mask[actions[i]!] = 1;
        }
      }

      function writeMask(game: View | State): void {
        seen = game;
        // If gravity has locked a piece during the step's ticks, any action waits for the next.
        mask.fill(game.delay ? 1 : 0);
        addLayer(game, 0);
        const swapped = afterHold(game);
        if (swapped) addLayer(swapped, 1);
      }

      function find(action: number) {
        if (!mask[action] || seen.delay) return undefined;
        const { landings, actions } = layers[action < layerSize ? 0 : 1]!;
        const rankOf = (at: number) => SPINS.indexOf(landings.at(at).spin);
        let index = actions.indexOf(action);
        for (let at = index + 1; at < landings.length; at++) {
          if (actions[at] === action && rankOf(at) > rankOf(index)) index = at;
        }
        return { landings, index };
      }

      return {
        observe(view) {
          writeView(view);
          writeMask(view);
        },
        update(state) {
          writeState(state);
          writeMask(state);
          return true;
        },
        decode(action) {
          const found = find(action);
          const route = found?.landings.routeTo(found.index) ?? [];
          const moves = found && action >= layerSize ? [HOLD, ...route] : route;
          return thenWait(moves, delayAfter(seen, moves) + ticks);
        },
        measure({ board }, action) {
          const found = find(action);
          const landing = found?.landings.at(found.index);
          const cells = landing ? layout.cellsOf(landing) : [];
          return measureLock({ board, rows: height - rowsAbove, columns }, cells);
        },
      };
    },
  };
}

function delayAfter(game: View | State, moves: readonly Action[]): number {
  return game.delay === undefined ? 0 : moves.reduce(engine.step, stateOf(game)).delay!;
}
