// What each JavaScript engine runs. It may use nothing but the language.
import * as arkanoid from '@recreo/arkanoid';
import * as life from '@recreo/life';
import * as minesweeper from '@recreo/minesweeper';
import * as samegame from '@recreo/samegame';
import * as tetris from '@recreo/tetris';

const GAMES = { arkanoid, life, minesweeper, samegame, tetris };

/** The final state of each replay, serialized, one to a line. */
export function finalStates(replays) {
  const saves = replays.map(({ game, options, actions }) => {
    const { initialize, step, serialize } = GAMES[game];
    return JSON.stringify(serialize(actions.reduce(step, initialize(options))));
  });
  return saves.join('\n');
}
