// What each JavaScript engine runs. It may use nothing but the language.

/** The final state of each replay, serialized, one to a line. */
export function finalStates(engines, replays) {
  const saves = replays.map(({ game, options, actions }) => {
    const { initialize, step, serialize } = engines.find(({ id }) => id === game);
    return JSON.stringify(serialize(actions.reduce(step, initialize(options))));
  });
  return saves.join('\n');
}
