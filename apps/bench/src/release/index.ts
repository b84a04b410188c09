// Each engine on its presets beside an earlier release, so that a new option costs them little.
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createRandom, type AnyEngine, type Tagged } from '@recreo/core';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { importCost } from '../harness/bundle-size';
import { measureRates } from '../harness/rates';

/** Names a built checkout of the release to compare with. */
const RELEASE_VARIABLE = 'RECREO_RELEASE';

const PRESETS = [
  ['samegame', { difficulty: 'hard' }],
  ['tetris', { rules: 'classic' }],
  ['tetris', { rules: 'guideline' }],
  ['minesweeper', { difficulty: 'hard' }],
  ['arkanoid', { rules: 'classic' }],
  ['arkanoid', { rules: 'arcade' }],
  ['life', { width: 64, height: 64, density: 0.4 }],
] as const;

/** The games that have variants. Life's import has its own benchmark. */
const WITH_VARIANTS = ['samegame', 'tetris', 'minesweeper', 'arkanoid'];

const ACTIONS = 20_000;
const ACTIONS_A_GAME = 2000;

const step = beside('step', 'actions a second through step', async (folder) => {
  for (const [id, preset] of PRESETS) {
    const engines = [
      await load(`@recreo/${id}`),
      await load(pathToFileURL(entry(folder, id)).href),
    ];
    const games = recordGames(engines[1]!, preset);
    const [now, before] = engines.map((engine) => {
      const starts = games.map(({ options }) => engine.initialize(options));
      return () => {
        games.forEach(({ actions }, i) => actions.reduce(engine.step, starts[i]));
        return games.reduce((sum, { actions }) => sum + actions.length, 0);
      };
    });
    const rates = measureRates({ now: now!, before: before! }, 1.5);
    const label = `${id} ${Object.values(preset).join(' ')}`;
    figure(label, rates.now, 'actions/s');
    target('  beside the release', rates.now / rates.before, '×', { atLeast: 0.9 });
  }
});

const size = beside('size', 'what initialize and step cost an app', (folder) => {
  for (const id of WITH_VARIANTS) {
    const now = importCost(`@recreo/${id}`, ['initialize', 'step']);
    const before = importCost(entry(folder, id), ['initialize', 'step']);
    figure(id, now, 'kB');
    target('  more than the release', now - before, 'kB', { under: 1.5 });
  }
});

export const benchmarks: readonly Benchmark[] = [step, size];

function beside(name: string, what: string, run: (folder: string) => unknown): Benchmark {
  return {
    name,
    about: `${what}, beside the release in ${RELEASE_VARIABLE}`,
    async run() {
      const folder = process.env[RELEASE_VARIABLE];
      // npm runs scripts from the root, and says where the user was.
      if (folder) await run(resolve(process.env.INIT_CWD ?? '', folder));
      else console.log(`  ${RELEASE_VARIABLE} names no checkout, so there is no comparison.`);
    },
  };
}

const entry = (folder: string, id: string) => join(folder, 'packages', id, 'dist', 'index.js');

const load = async (module: string) => ((await import(module)) as { engine: AnyEngine }).engine;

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
