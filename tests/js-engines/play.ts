// What each JavaScript engine runs. It may use nothing but the language.
import { ENGINES } from '../support/engines';

/** The final state of each replay, serialized, one to a line. */
export function finalStates(replays) {
  const saves = replays.map(({ game, options, actions }) => {
    const { initialize, step, serialize } = ENGINES[game];
    return JSON.stringify(serialize(actions.reduce(step, initialize(options))));
  });
  return saves.join('\n');
}
