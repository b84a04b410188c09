// All that reaches each seat and the watchers is recorded, and searched for what they may not know.
import { verifyReplay } from '@recreo/core';
import { engine as minesweeper, layout } from '@recreo/minesweeper';
import { player as sweeper } from '@recreo/minesweeper/solver';
import { createPlayer } from '@recreo/tetris/solver';
import { engine as versus } from '@recreo/tetris/versus';
import { expect, it } from 'vitest';
import { cards, PLAY } from '../cards.fixture';
import { applyPatch } from '../patch';
import { player, serve, until } from './server.fixture';
import { openTable } from './table.fixture';

/** What was sent before the message with the ending, which has the replay. */
function beforeEnd(texts, seed) {
  const end = texts.findIndex((text) => text.includes('"replay"'));
  expect(texts[end]).toContain(seed);
  return texts.slice(0, end);
}

function snapshotsIn(texts) {
  let snapshot;
  return texts.map((text) => (snapshot = applyPatch(snapshot, JSON.parse(text).patch ?? [])));
}

it('sends no seed, key or mine over the wire', async () => {
  const server = await serve();
  const room = await server.createRoom({
    game: 'minesweeper',
    options: { difficulty: 'medium', noGuess: true },
  });
  const game = await player(room.seats[0]);
  const watcher = await player(room.watch);
  const choose = sweeper({ seed: 1 });
  while (game.status === 'playing') {
    for (const move of [choose(game.view, [])].flat())
      if (move.type !== 'flag') game.dispatch(move);
    await until(() => game.pending).toBe(0);
  }
  await until(() => watcher.status).toBe('won');

  const replay = await server.replay(room.id);
  const mines = layout(verifyReplay(minesweeper, replay).state).join('');
  for (const { wire } of [game, watcher]) {
    const texts = beforeEnd(wire.texts, replay.options.seed);
    expect(texts.join().match(/.{0,20}([\da-f]{32}|layout|random|\*).{0,20}/)).toBeNull();
    const atMines = snapshotsIn(texts).flatMap(({ view }) =>
      [...view.rows.join('')].filter((_, i) => mines[i] === '*'),
    );
    expect(new Set(atMines)).toEqual(new Set('#'));
  }
});

it('sends no seed, no hole, and no piece past a seat’s own preview', () => {
  const table = openTable(versus).start();
  table.join(null);
  const bots = [4, 1].map((strength) => createPlayer({ style: 'attack', strength })({ seed: 1 }));
  for (let tick = 20; !table.room.ending; tick += 20) {
    table.wait(1000 / 3 + 0.001);
    for (const seat of [0, 1]) {
      const seen = table.told[seat].snapshot.view.players[seat];
      const moves = seen.active ? [bots[seat](seen, [])].flat() : [];
      table.report(seat, tick, ...moves.map(({ type }) => [tick - 20, { type, player: seat }]));
    }
  }
  expect(table.told[1].events.some(({ type }) => type === 'garbageAdded')).toBe(true);

  // Every field that was sent, by its name: a new one must be judged before it is listed here.
  const allowed =
    `version room game seat players name present ready phase countdown round rematch clock ending
    ticksPerSecond now tick ack view garbageDelay ticks status winner rules randomizer board cells active ghost
    piece rotation row column fall rested restarts lowest kick preview bag held hold score level lines combo
    backToBack incoming arriving rows due sent`.split(/\s+/);
  const { seed } = table.replay().options;
  for (const seat of [0, 1, null]) {
    const texts = beforeEnd(table.told[seat].texts, seed);
    const snapshots = snapshotsIn(texts);
    expect(texts.join()).not.toMatch(new RegExp(`${seed}|queue|random"|\\d{9}`));
    const fields = new Set(JSON.stringify(snapshots).match(/\w+(?=":)/g));
    expect([...fields].filter((field) => !allowed.includes(field))).toEqual([]);

    for (const side of [0, 1]) {
      const views = snapshots.map(({ view }) => view.players[side]);
      expect(new Set(views.map(({ preview }) => preview.length))).toEqual(
        new Set([side === seat ? 5 : 0]),
      );
      // The rest of the bag is in the rules' order, not the deal's.
      const bags = side === seat ? /^I?O?T?S?Z?J?L?$/ : /^$/;
      for (const { bag } of views) expect(bag.join('')).toMatch(bags);
    }
    const withHole = table.told[seat].events.filter((event) => 'hole' in event);
    expect(new Set(withHole.map(({ type }) => type))).toEqual(new Set(['garbageAdded']));
  }
});

it('sends no card of another hand, in a view or in an event', () => {
  const table = openTable(cards).start();
  table.join(null);
  table.play(0, PLAY);
  table.play(1, PLAY);
  const { hands } = verifyReplay(cards, table.replay()).state;
  for (const seat of [0, 1, null]) {
    const named = hands
      .flat()
      .filter((card) => table.told[seat].texts.join().includes(`"${card}"`));
    expect(named).toEqual(hands[seat] ?? []);
  }
});
