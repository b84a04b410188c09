// What each JavaScript engine runs. It may use nothing but the language.

/** The final state of each replay, serialized, one to a line. */
export function finalStates(engines, replays) {
  const saves = replays.map(({ game, rulesVersion, options, actions }) => {
    const engine = engines.find(({ id }) => id === game);
    const isOld = rulesVersion < engine.rulesVersion;
    const start = engine.initialize(isOld ? engine.upgrade(options, rulesVersion) : options);
    return JSON.stringify(engine.serialize(actions.reduce(engine.step, start)));
  });
  return saves.join('\n');
}
