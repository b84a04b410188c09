// A game as a page stores it, under `recreo:PAGE:games:ID`, and the keys that earlier releases used.
import type { AnyEngine, Replay } from '@recreo/core';
import * as v from 'valibot';
import type { Collection, Saved } from './autosave';
import type { SavedGame } from './game-autosave';
import { createCollection, createStore, savedSchema } from './storage';

const position = {
  replay: v.custom<Replay>((replay) =>
    v.is(
      v.object({ actions: v.array(v.unknown()), result: v.object({ score: v.number() }) }),
      replay,
    ),
  ),
  move: v.pipe(v.number(), v.integer(), v.minValue(0)),
};

const gameSchema: v.GenericSchema<unknown, SavedGame> = v.object({
  ...position,
  stopwatch: v.optional(v.object({ from: v.number(), to: v.optional(v.number()) })),
  context: v.optional(v.unknown()),
});

/** The games of a page with these engines. The first one names it. */
export function openGameCollection(engines: readonly AnyEngine[]): Collection<Saved<SavedGame>> {
  const key = `${engines[0]!.id}:games`;
  const games = createCollection({ key, version: 1, schema: savedSchema(gameSchema) });
  // Where storage has no room to move them, they are still there to be played.
  const unmoved = engines.flatMap(({ id }) => migrate(id, games));
  return {
    ...games,
    all: () => [...games.all(), ...unmoved.filter(({ id }) => !games.get(id))],
    get: (id) => games.get(id) ?? unmoved.find((game) => game.id === id),
  };
}

const earlierSchema = v.object({
  ...position,
  assisted: v.boolean(),
  date: v.optional(v.number()),
});

/**
 * Up to 0.2.0, `GAME:game` held the latest game and `GAME:other-games` those that it had displaced.
 * This moves them to `games`, and gives those that it could not.
 */
function migrate(game: string, games: Collection<Saved<SavedGame>>): Saved<SavedGame>[] {
  const schemas = { game: v.nullable(earlierSchema), 'other-games': v.array(earlierSchema) };
  return Object.entries(schemas).flatMap(([name, schema]) => {
    const key = `${game}:${name}`;
    const store = createStore<v.InferOutput<typeof schema>>({
      key,
      version: 1,
      schema,
      fallback: null,
    });
    const copies = [store.get() ?? []].flat().map(({ replay, move, assisted, date }, index) => ({
      // The same id on a second try, or in a tab that migrates at the same moment.
      id: [key, index, date, move].join('x').replace(/\W/g, ''),
      revision: 1,
      date: date ?? Date.now(),
      data: { replay: assisted ? { ...replay, assisted } : replay, move },
    }));
    const refused = copies.filter((copy) => !games.get(copy.id) && !games.set(copy));
    if (refused.length === 0) store.remove();
    return refused;
  });
}
