import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  FIELD,
  initialize,
  parseLevels,
  step,
  transition,
  VARIANTS,
  view,
  type Ball,
  type LevelSet,
  type State,
  type Variant,
  type Warning,
} from '@recreo/arkanoid';
import { autopilot } from '@recreo/arkanoid/solver';
import { figure, missingPeer, target, type Benchmark } from '../harness/benchmark';
import { sum } from '../harness/rates';
import { playUntil } from './wins';

const FOLDER = '/usr/share/games/lbreakout2/levels';
const TEN_MINUTES = 36_000;

/** A ball that meets neither the paddle nor a breakable brick for two minutes is stuck. */
const STUCK_TICKS = 7200;

const ROUNDING = 1e-6;

function withSets(measure: (sets: ReadonlyMap<string, LevelSet>) => void): void {
  if (existsSync(FOLDER)) {
    const read = (name: string) => parseLevels(readFileSync(join(FOLDER, name)));
    measure(new Map(readdirSync(FOLDER).map((name) => [name, read(name)])));
  } else {
    missingPeer(FOLDER, 'lbreakout2-data');
  }
}

const countWarned = ({ warnings }: LevelSet, code: Warning['code']) =>
  warnings.find((warning) => warning.code === code)?.levels.length ?? 0;

/** The bonuses in a set, counted without our reader. */
function countBonuses(name: string): number {
  const blocks = readFileSync(join(FOLDER, name), 'latin1')
    .split(/^Bonus:.*\r?\n/m)
    .slice(1);
  const cells = blocks.flatMap((block) => block.split('\n', 18).map((row) => row.slice(0, 14)));
  return cells.join('').replace(/[.\s]/g, '').length;
}

export const debianSets: Benchmark = {
  name: 'debian-sets',
  about: "reading the level sets of Debian's lbreakout2-data",
  run: () =>
    withSets((byName) => {
      const sets = [...byName.values()];
      target('sets', sets.length, '', { atLeast: 113 });
      target('levels', sum(sets.map(({ levels }) => levels.length)), '', { atLeast: 2416 });
      const kept = sum(
        sets.flatMap(({ levels }) => levels.map(({ bonuses = [] }) => bonuses.length)),
      );
      figure('bonuses', kept);
      target('bonuses left out', sum([...byName.keys()].map(countBonuses)) - kept, '', {
        under: 1,
      });
      figure(
        'levels with sealed bricks',
        sum(sets.map((set) => countWarned(set, 'sealed-bricks'))),
      );
    }),
};

export const debianPlay: Benchmark = {
  name: 'debian-play',
  about: 'ten minutes of the autopilot on each set, under each rule set, checked at every tick',
  slow: true,
  run: () =>
    withSets((sets) => {
      const playable = [...sets].filter(
        ([, set]) => countWarned(set, 'nothing-to-break') < set.levels.length,
      );
      figure('sets with something to break', playable.length);
      for (const rules of ['classic', 'arcade'] as const) {
        const games = playable.map(([name, { levels }]) => {
          const game = watch(initialize({ seed: name, rules, levels }));
          if (game.fault) figure(name, game.fault);
          return game;
        });
        figure(`${rules}: levels cleared`, sum(games.map(({ cleared }) => cleared)));
        figure(`${rules}: games lost`, games.filter(({ state }) => state.status === 'lost').length);
        target(`${rules}: faults`, games.filter(({ fault }) => fault).length, '', { under: 1 });
      }
    }),
};

const winsUnder = (name: string, rules: string, variant: Variant = {}): Benchmark => ({
  name,
  about: `the autopilot on each level alone, under ${rules}, for 30 minutes of game time`,
  slow: true,
  run: () =>
    withSets((sets) => {
      let played = 0;
      let won = 0;
      for (const [name, { levels, warnings }] of sets) {
        const empty = warnings.find(({ code }) => code === 'nothing-to-break')?.levels ?? [];
        for (const [index, level] of levels.entries()) {
          if (empty.includes(index)) continue;
          const start = initialize({ seed: 1, rules: 'arcade', variant, levels: [level] });
          const { status, bricksLeft } = playUntil(start, 3 * TEN_MINUTES);
          played++;
          if (status === 'won') won++;
          else figure(`${name}, level ${index + 1}: ${status}`, bricksLeft, 'bricks left');
        }
      }
      figure('levels won', won, `of ${played}`);
      target('share won', (100 * won) / played, '%', { atLeast: 99 });
    }),
});

export const debianWins = winsUnder('debian-wins', 'the arcade rules');
export const debianBonuses = winsUnder('debian-bonuses', 'VARIANTS.lbreakout', VARIANTS.lbreakout);

function watch(start: State): { state: State; cleared: number; fault?: string } {
  let state = start;
  let cleared = 0;
  let lastProgress = 0;
  while (state.status === 'playing' && state.ticks < TEN_MINUTES) {
    const next = transition(step(state, autopilot(view(state))), { type: 'tick' });
    state = next.state;
    for (const event of next.events) {
      if (event.type === 'levelCleared') cleared++;
      const damages = event.type === 'brickHit' && event.brick.hits !== null;
      if (damages || event.type === 'paddleHit') lastProgress = state.ticks;
    }
    if (!next.state.balls.every((ball) => isClear(ball, next.state))) {
      return { state, cleared, fault: `a ball is in a wall or a brick at tick ${state.ticks}` };
    }
    if (state.ticks - lastProgress > STUCK_TICKS) {
      return { state, cleared, fault: `the ball is stuck from tick ${lastProgress}` };
    }
  }
  return { state, cleared };
}

/** Whether the centre of `ball` and the four ends of its axes are in the field and in no brick. */
function isClear({ x, y }: Ball, { grid }: State): boolean {
  const isFree = (px: number, py: number) => {
    const cell =
      Math.floor(py / FIELD.brickHeight) * FIELD.columns + Math.floor(px / FIELD.brickWidth);
    return px >= 0 && px < FIELD.width && py >= 0 && !grid[cell];
  };
  const r = FIELD.ballRadius - ROUNDING;
  return (
    isFree(x, y) && isFree(x - r, y) && isFree(x + r, y) && isFree(x, y - r) && isFree(x, y + r)
  );
}
