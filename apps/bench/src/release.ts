// Each engine on its presets beside an earlier release, so that a new option costs them little.
import { createRandom, type AnyEngine, type Tagged } from '@recreo/core';
import { figure, target, type Benchmark } from './harness/benchmark';
import { measureRates, sum } from './harness/rates';
import { AS_FAST_AS_RELEASE, importReleased } from './harness/release';

const PRESETS = [
  ['samegame', { difficulty: 'hard' }],
  ['tetris', { rules: 'classic' }],
  ['tetris', { rules: 'guideline' }],
  ['minesweeper', { difficulty: 'hard' }],
  ['arkanoid', { rules: 'classic' }],
  ['arkanoid', { rules: 'arcade' }],
  ['life', { width: 64, height: 64, density: 0.4 }],
] as const;

interface Game {
  readonly engine: AnyEngine;
}

const ACTIONS = 20_000;
const ACTIONS_A_GAME = 2000;

/** Many short turns, since a slow spell of the machine is larger than the difference sought. */
const ROUNDS = 31;

const step: Benchmark = {
  name: 'step',
  about: 'actions a second through step, beside the built checkout in RECREO_RELEASE',
  async run() {
    for (const [id, preset] of PRESETS) {
      const released = (await importReleased<Game>(id))?.engine;
      if (!released) return;
      const { engine } = (await import(`@recreo/${id}`)) as Game;
      const games = recordGames(released, preset);
      const playAll = (engine: AnyEngine) => {
        const starts = games.map(({ options }) => engine.initialize(options));
        return () => {
          games.forEach(({ actions }, i) => actions.reduce(engine.step, starts[i]));
          return sum(games.map(({ actions }) => actions.length));
        };
      };
      const contenders = { now: playAll(engine), before: playAll(released) };
      const { now, before } = measureRates(contenders, 1.5, ROUNDS);
      figure(`${id} ${Object.values(preset).join(' ')}`, now, 'actions/s');
      target('  beside the release', now / before, '×', AS_FAST_AS_RELEASE);
    }
  },
};

export const benchmarks = [step];

/** Random games, in which three actions in four are single ticks if the game runs in real time. */
function recordGames(engine: AnyEngine, preset: object) {
  const random = createRandom('release');
  const games: { options: object; actions: Tagged[] }[] = [];
  for (let played = 0; played < ACTIONS; played += games.at(-1)!.actions.length) {
    const options = { ...preset, seed: games.length };
    const actions: Tagged[] = [];
    let state = engine.initialize(options);
    while (actions.length < ACTIONS_A_GAME && engine.status(state) === 'playing') {
      const waits = engine.ticksPerSecond !== undefined && random.int(4) > 0;
      const action = waits ? { type: 'tick' } : random.pick(engine.actions(state));
      actions.push(action);
      state = engine.step(state, action);
    }
    games.push({ options, actions });
  }
  return games;
}
