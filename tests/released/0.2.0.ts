// A program as the users of 0.2.0 wrote them. It compiled then, so it must against every release.
import * as arkanoid from '@recreo/arkanoid';
import { fromReplay, playedActions, type Replay, type SessionOf } from '@recreo/core';
import { clamp, integerIn, openSave, recordOf, unchecked } from '@recreo/core/authoring';
import { checkEngine } from '@recreo/core/testing';
import { bindKeys, createController, runLoop, type Bot, type Controller } from '@recreo/elements';
import { mount as mountLife } from '@recreo/elements/life';
import { LABELS, mount, type SameGameConfig } from '@recreo/elements/samegame';
import { draw, loadBot } from '@recreo/elements/tetris';
import * as life from '@recreo/life';
import * as minesweeper from '@recreo/minesweeper';
import * as samegame from '@recreo/samegame';
import { simulate, SIMULATED_GAMES, type SimulatedGame } from '@recreo/simulate';
import { createEnvironment, ENVIRONMENT_GAMES } from '@recreo/simulate/env';
import * as tetris from '@recreo/tetris';
import * as research from '@recreo/tetris/research';
import { createPlayer } from '@recreo/tetris/solver';
import * as versus from '@recreo/tetris/versus';

// Garbage, sent and read back.
export const attack = (state: tetris.State, rows: number) =>
  tetris.step(state, { type: 'garbage', rows, hole: 0 });
const rowsOf = (garbage: tetris.Garbage): number => garbage.rows;
export const received = (session: SessionOf<typeof tetris.engine>) =>
  playedActions(session).map((action) => (action.type === 'garbage' ? rowsOf(action) : 0));
export const holes = (actions: tetris.Action[]): number[] =>
  actions.flatMap((action) => (action.type === 'garbage' ? [action.hole + 1] : []));

// Variants.
const kicks: tetris.KickTable = { I: { half: [[[0, 0]], [[0, 0]], [[0, 0]], [[0, 0]]] } };
export const sprint = tetris.initialize({ seed: 1, variant: { ...tetris.VARIANTS.sprint, kicks } });
export const formula: string = samegame.formulaOf(samegame.rulesOf({}));
export const timed = minesweeper.initialize({ layout: ['.*'], variant: { clock: true } });
export const rewrite = ({ levels, variant }: arkanoid.LevelSet) =>
  arkanoid.formatLevels(levels, variant);
export const work = (state: samegame.State, action?: samegame.Action) =>
  samegame.cost(state, action);
export const name = (state: life.State) => life.identify(state).apgcode;

// Bots, matches, simulations and environments.
export const opponent: Bot<typeof versus.engine> = versus.forSide(
  createPlayer({ style: 'attack', strength: 3 }),
  1,
);
export const scholar = research.createPlayer(research.WEIGHTS.dt10);
export const measure = (game: SimulatedGame = SIMULATED_GAMES[0]) =>
  simulate({ game, games: 10, players: ['random'] }).then(({ players }) => players[0].failed);
export const environments = ENVIRONMENT_GAMES.map((game) => createEnvironment({ game, count: 2 }));
export const rewards = createEnvironment({ game: 'tetris', actions: 'placements' }).step([
  0,
]).rewards;

// Elements.
export async function playOn(canvas: HTMLCanvasElement, replay: Replay) {
  const game: Controller<typeof tetris.engine> = createController(tetris.engine, { seed: 7 });
  game.setBot(await loadBot());
  game.watch(fromReplay(tetris.engine, replay));
  return [
    runLoop(game),
    game.routeTicks((count) => game.dispatch({ type: 'tick', count })),
    game.subscribe(() => draw(canvas.getContext('2d')!, game.view, { red: 'crimson' })),
    bindKeys(canvas, { Enter: game.play }),
  ];
}

const config: SameGameConfig = { labels: { ...LABELS, won: 'Yes!' }, keys: { undo: ['b'] } };
export const mounted = [mount(document.body, config), mountLife(document.body, { worker: true })];
document
  .querySelector('recreo-samegame')
  ?.addEventListener('recreo-end', ({ detail }) => detail.result.score);

// Parts for a game of one's own.
export const load = (data: unknown) =>
  openSave({ game: 'counter', version: 1, rulesVersion: 1 }, data, (saved) => {
    const { count } = recordOf({ count: integerIn(0, 99), note: unchecked })('state', saved);
    return clamp(count, 1, 9);
  });
export const test = () =>
  checkEngine(tetris.engine, { options: (seed) => ({ seed }), isolation: true });
