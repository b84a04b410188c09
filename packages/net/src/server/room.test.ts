import { GameError, verifyReplay } from '@recreo/core';
import { deepFreeze } from '@recreo/core/authoring';
import { engine as minesweeper } from '@recreo/minesweeper';
import { engine as versus } from '@recreo/tetris/versus';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { cards, PLAY } from '../cards.fixture';
import { applyPatch } from '../patch';
import { readSample } from '../samples.fixture';
import { openRoom, stepRoom } from './room';
import { openTable } from './table.fixture';

const move = (type, player) => ({ type, player });
const ticks = (count) => ({ type: 'tick', count });
const at = (tick) => (tick * 1000) / 60 + 1;
const endingOf = ({ room }) => [room.ending?.reason, room.ending?.seat, room.ending?.replay.status];

describe('a turn-based room', () => {
  it('plays moves in turn, and ends in a replay that verifies', () => {
    const table = openTable(cards).start();
    table.play(1, PLAY);
    for (let i = 0; i < 6; i++) table.play(i % 2, PLAY);
    expect(table.told[1].errors).toEqual(['This is not a move of seat 1.']);
    const { ending } = table.told[0].snapshot.room;
    expect(ending.replay.actions).toEqual(Array(6).fill(PLAY));
    expect(verifyReplay(cards, ending.replay)).toMatchObject({ valid: true, status: 'ended' });
  });

  it('plays a move that is sent twice once', () => {
    const table = openTable(minesweeper, { options: { difficulty: 'easy' } }).start();
    const flag = { type: 'flag', row: 0, column: 0 };
    const report = { type: 'moves', round: 1, first: 1, tick: 0, moves: [[0, flag]] };
    table.send(0, report);
    table.send(0, report);
    expect(table.told[0].snapshot).toMatchObject({ ack: 1, view: { flags: 1 } });
  });

  it('is a value, which no input changes', () => {
    const room = deepFreeze(openTable(cards).start().room);
    const text = JSON.stringify({ type: 'moves', round: 1, first: 1, tick: 0, moves: [[0, PLAY]] });
    const input = { type: 'message', seat: 0, text };
    expect(stepRoom(room, input, 5)).toEqual(stepRoom(room, input, 5));
  });

  it('gives no seed to a game that takes none, and keeps one that is given', () => {
    const optionsOf = (options) => openTable(minesweeper, { options }).replay().options;
    expect(optionsOf({ layout: ['*..'] })).toEqual({ layout: ['*..'] });
    expect(optionsOf({ difficulty: 'easy', seed: 7 }).seed).toBe(7);
    expect(optionsOf({ difficulty: 'easy' }).seed).toMatch(/^[\da-f]{32}$/);
  });

  it('deals a rematch from another seed once all want it', () => {
    const table = openTable(cards, { rematch: true }).start();
    table.send(0, { type: 'resign' });
    const { seed } = table.replay().options;
    expect(endingOf(table)).toEqual(['resigned', 0, 'playing']);
    table.send(0, { type: 'ready' });
    expect(table.room.ending).not.toBeNull();
    table.send(1, { type: 'ready' });
    table.send(0, { type: 'moves', round: 1, first: 1, tick: 0, moves: [[0, PLAY]] });
    expect(table.told[1].snapshot.room).toMatchObject({ round: 2, phase: 'playing', ending: null });
    expect(table.replay().actions).toEqual([]);
    expect(table.replay().options.seed).not.toBe(seed);
  });

  it('offers none unless it was asked to', () => {
    const table = openTable(cards).start();
    table.send(0, { type: 'resign' });
    for (const seat of [0, 1]) table.send(seat, { type: 'ready' });
    expect(table.told[0].snapshot.room).toMatchObject({ round: 1, phase: 'over' });
  });

  it('times a stopwatch from the first reveal, whatever ticks a seat names', () => {
    const options = { layout: ['.*.', '***'], variant: { clock: true } };
    const table = openTable(minesweeper, { options }).start();
    table.wait(5000);
    table.report(0, 1e9, [1e9, { type: 'reveal', row: 0, column: 0 }]);
    table.wait(2250);
    table.report(0, 0, [0, ticks(1)], [0, { type: 'reveal', row: 0, column: 2 }]);
    expect(table.told[0].errors).toEqual(['The server keeps the time.']);
    expect(verifyReplay(minesweeper, table.replay())).toMatchObject({
      status: 'won',
      result: { ticks: 135 },
    });
  });

  it('keeps a name to one short line', () => {
    const table = openTable(cards).start();
    table.send(0, { type: 'name', name: ` <b>\u001b[2J\u202eA\nda${'😀'.repeat(30)}` });
    expect(table.told[1].snapshot.room.players[0].name).toBe(`<b> [2J A da${'😀'.repeat(12)}`);
  });
});

describe('a real-time room', () => {
  it('waits until all are ready, counts down, and starts over if one leaves', () => {
    const table = openTable(versus, { countdown: 3 });
    const seen = () => [table.told[0].snapshot.room.phase, table.told[0].snapshot.room.countdown];
    table.join(0, 1);
    table.send(0, { type: 'ready' });
    table.wait(9000);
    expect(seen()).toEqual(['waiting', 0]);
    table.send(1, { type: 'ready' });
    table.wait(1500);
    expect(seen()).toEqual(['countdown', 2]);
    table.leave(1);
    expect(seen()).toEqual(['waiting', 0]);
    table.start().wait(3000);
    expect([...seen(), table.told[0].snapshot.view.ticks]).toEqual(['playing', 0, 0]);
  });

  it('places late moves at their ticks, in whatever order they come', () => {
    const table = openTable(versus).start();
    table.wait(at(25));
    table.report(1, 20, [10, move('left', 1)]);
    table.report(0, 20, [4, move('right', 0)], [15, move('hardDrop', 0)]);
    expect(table.replay().actions).toEqual([
      ...[ticks(4), move('right', 0), ticks(6), move('left', 1)],
      ...[ticks(5), move('hardDrop', 0), ticks(5)],
    ]);
  });

  it('places none before the window, in the future, or before the same seat’s last', () => {
    const table = openTable(versus).start();
    table.wait(at(100));
    table.report(0, 1e6, [3, move('left', 0)], [1e6, move('right', 0)], [80, move('left', 0)]);
    table.report(1, 100);
    const expected = [ticks(70), move('left', 0), ticks(30), move('right', 0), move('left', 0)];
    expect(table.replay().actions).toEqual(expected);
  });

  it('shows a seat the game where its own reports end', () => {
    const table = openTable(versus).start();
    table.wait(at(25));
    table.report(0, 12, [12, move('hardDrop', 0)]);
    expect(table.told[0].snapshot).toMatchObject({
      now: 25,
      tick: 12,
      ack: 1,
      view: { ticks: 12 },
    });
    expect(table.told[0].snapshot.view.players[0].board).not.toEqual([]);
  });

  it('calls two top-outs in one tick a draw, though the second comes late', () => {
    const table = openTable(versus).start();
    const drops = (seat) => Array(30).fill([5, move('hardDrop', seat)]);
    table.wait(at(10));
    table.report(0, 10, ...drops(0));
    table.wait(300);
    table.report(1, 10, ...drops(1));
    expect(endingOf(table)).toEqual(['played', null, 'ended']);
  });

  it('gives a match a delay that covers its window', () => {
    const delayOf = (options, limits) =>
      openTable(versus, { options }, limits).replay().options.garbageDelay;
    expect([delayOf({}), delayOf({ garbageDelay: 5 }), delayOf({ garbageDelay: 90 })]).toEqual([
      42, 42, 90,
    ]);
    expect(delayOf({}, { windowSeconds: 1 })).toBe(72);
  });

  it('refuses a tick, and a move or a resignation for the other seat', () => {
    const table = openTable(versus).start();
    table.report(
      0,
      0,
      [0, ticks(600)],
      [0, move('hardDrop', 1)],
      [0, move('resign', 1)],
      [0, move('fly', 0)],
    );
    expect(table.told[0].errors).toHaveLength(4);
    expect([table.told[1].errors, table.replay().actions]).toEqual([[], []]);
  });

  it('gives the game that was played, however the reports are delayed within the window', () => {
    const types = fc.constantFrom('left', 'right', 'rotateCw', 'hardDrop', 'hold', 'softDrop');
    const script = fc.array(fc.tuple(fc.nat(119), types), { maxLength: 25 });
    const delays = fc.array(fc.nat(23), { minLength: 20, maxLength: 20 });
    const agrees = (scripts, lags) => {
      const table = openTable(versus, { options: { variant: { gravity: [3], rows: 60 } } }).start();
      const movesAt = (seat, tick) =>
        scripts[seat].filter(([t]) => t === tick).map(([, type]) => move(type, seat));
      let expected = versus.initialize(table.replay().options);
      for (let tick = 0; tick < 120; tick++) {
        expected = [...movesAt(1, tick), ...movesAt(0, tick), ticks(1)].reduce(
          versus.step,
          expected,
        );
      }
      const next = [0, 0];
      for (let now = 0; Math.min(...next) < 20; now++) {
        table.wait(at(now) - table.now);
        for (const seat of [0, 1]) {
          for (
            ;
            next[seat] < 20 && 6 * next[seat] + 6 + lags[seat][next[seat]] <= now;
            next[seat]++
          ) {
            const span = Array.from({ length: 6 }, (_, i) => 6 * next[seat] + i);
            table.report(
              seat,
              span[5] + 1,
              ...span.flatMap((t) => movesAt(seat, t).map((action) => [t, action])),
            );
          }
        }
      }
      expect(verifyReplay(versus, table.replay()).state).toEqual(expected);
    };
    fc.assert(fc.property(fc.tuple(script, script), fc.tuple(delays, delays), agrees), {
      numRuns: 40,
    });
  });
});

describe('a seat', () => {
  it('loses by resigning, with its moves so far', () => {
    const table = openTable(versus).start();
    table.wait(at(10));
    table.report(1, 10, [8, move('left', 1)]);
    table.send(1, { type: 'resign' });
    expect(endingOf(table)).toEqual(['resigned', 1, 'won']);
    expect(table.replay().actions).toEqual([ticks(8), move('left', 1), move('resign', 1)]);
    expect(verifyReplay(versus, table.replay()).valid).toBe(true);
  });

  it('forfeits after a minute away, and not before', () => {
    const table = openTable(versus, { options: { variant: { gravity: null } } }).start();
    table.wait(1000);
    table.leave(0);
    table.wait(59_000);
    table.join(0);
    table.leave(0);
    table.wait(59_999);
    expect(table.room.ending).toBeNull();
    table.wait(1);
    expect(endingOf(table)).toEqual(['away', 0, 'lost']);
  });

  it('has its whole minute after the first move, or after another has come back', () => {
    const late = openTable(cards).start();
    late.leave(1);
    late.wait(100_000);
    late.play(0, PLAY);
    const cut = openTable(cards).start();
    cut.play(0, PLAY);
    [0, 1].forEach(cut.leave);
    cut.wait(100_000);
    cut.join(0);
    for (const table of [late, cut]) {
      table.wait(59_999);
      expect(table.room.ending).toBeNull();
      table.wait(1);
      expect(table.room.ending).toMatchObject({ reason: 'away', seat: 1 });
    }
  });

  it('does not forfeit a game that has not begun, or that all have left, which then expires', () => {
    const unbegun = openTable(cards).start();
    unbegun.leave(0);
    const left = openTable(cards).start();
    left.play(0, PLAY);
    [0, 1].forEach(left.leave);
    for (const table of [unbegun, left]) {
      table.wait(3_599_999);
      expect(table.room).toMatchObject({ ending: null, expired: false });
      table.wait(1);
      expect(table.room.expired).toBe(true);
    }
  });
});

describe('the limits', () => {
  const flag = { type: 'flag', row: 0, column: 0 };
  const easy = { options: { difficulty: 'easy' } };

  it.each([
    [{ options: { rows: 1000, columns: 1000, mines: 1 } }, 'too-large'],
    [
      {
        options: {
          rows: 400,
          columns: 400,
          mines: 30_000,
          noGuess: true,
          start: { row: 0, column: 0 },
        },
      },
      'over-budget',
    ],
    [{ options: { difficulty: 'dreadful' } }, 'invalid-options'],
    [{ options: [] }, 'invalid-options'],
    [{ ...easy, countdown: 11 }, 'invalid-options'],
    [{ ...easy, colour: 'red' }, 'invalid-options'],
  ])('refuse the room %j', (request, code) => {
    expect(() => openRoom(minesweeper, request, { now: 0 })).toThrow(
      expect.objectContaining({ code }),
    );
  });

  it('allow the hardest usual board', () => {
    const table = openTable(minesweeper, {
      options: { difficulty: 'hard', noGuess: true },
    }).start();
    table.play(0, { type: 'reveal', row: 5, column: 5 });
    expect(table.told[0].snapshot.view.revealed).toBeGreaterThan(0);
  });

  it('refuse a move that is too long, too odd or too much work', () => {
    const table = openTable(minesweeper, easy, { actionWork: 20 }).start();
    table.play(0, { ...flag, note: 'x'.repeat(1000) });
    table.play(0, { type: 'reveal', row: 5, column: 5 });
    for (let i = 0; i < 254; i++) table.play(0, { ...flag, [`field${i}`]: 1 });
    expect(table.told[0].errors).toEqual([
      'An action may have 1024 bytes.',
      'This move takes more than 20 units of work.',
      "A seat's actions may have 256 different fields.",
    ]);
  });

  it('refuse moves past what a window holds', () => {
    const table = openTable(versus).start();
    table.wait(at(10));
    for (let i = 0; i < 9; i++) table.report(0, 10, ...Array(64).fill([10, move('left', 0)]));
    expect(table.told[0].errors).toHaveLength(64);
  });

  it('end a game that goes on for too long, with a replay that verifies', () => {
    const talker = openTable(minesweeper, easy, { seatBytes: 100 }).start();
    for (let i = 0; i < 5; i++) talker.play(0, flag);
    expect([...endingOf(talker), talker.replay().actions.length]).toEqual([
      'limit',
      0,
      'playing',
      3,
    ]);

    const long = openTable(versus, {}, { gameWork: 500 }).start();
    long.wait(10_000);
    expect(endingOf(long)).toEqual(['limit', null, 'playing']);
    expect(verifyReplay(versus, long.replay(), { budget: 500 }).valid).toBe(true);
  });
});

describe('bad input', () => {
  it.each([
    ['', 'not valid JSON'],
    ['null', 'message is not valid'],
    ['{"type":"tick"}', 'at "type"'],
    ['{"type":"ready","seat":1}', 'does not belong'],
    ['{"type":"name","name":7}', 'at "name"'],
    ['{"type":"moves","round":1,"first":1,"tick":-1,"moves":[]}', 'at "tick"'],
    ['{"type":"moves","round":1,"first":1,"tick":0,"moves":[[0,"left"]]}', 'at "moves.0.1"'],
    [
      JSON.stringify({
        type: 'moves',
        round: 1,
        first: 1,
        tick: 0,
        moves: Array(65).fill([0, PLAY]),
      }),
      'at "moves"',
    ],
    ['['.repeat(5000), 'levels of nesting'],
  ])('is refused by its fault, case %#', (text, fault) => {
    expect(() => stepRoom(openTable(cards).room, { type: 'message', seat: 0, text }, 0)).toThrow(
      fault,
    );
  });

  it.each([
    ['-0', 0],
    ['-1e-999', 0],
    ['1E999', null],
    ['9'.repeat(400), null],
    ['-0.5', -0.5],
  ])('reaches the engine as the replay will hold it, case %#', (number, held) => {
    const transition = vi.fn(cards.transition);
    const text = `{"type":"moves","round":1,"first":1,"tick":0,"moves":[[0,{"type":"play","index":${number}}]]}`;
    stepRoom(openTable({ ...cards, transition }).room, { type: 'message', seat: 0, text }, 0);
    expect(transition.mock.calls[0][1].index).toBe(held);
  });

  it('includes all that a watcher says', () => {
    expect(() => openTable(cards).send(null, { type: 'resign' })).toThrow('A watcher');
  });

  it('never fails a match, whatever its moves hold', () => {
    const type = fc.constantFrom('left', 'hardDrop', 'hold', 'tick', 'garbage', '__proto__', '');
    const action = fc.record({
      type,
      player: fc.oneof(fc.nat(1), fc.jsonValue()),
      count: fc.jsonValue(),
    });
    const report = fc.record({
      type: fc.constant('moves'),
      round: fc.constant(1),
      first: fc.nat(40),
      tick: fc.nat(90),
      moves: fc.array(fc.tuple(fc.nat(90), action)),
    });
    const survives = (messages) => {
      const table = openTable(versus).start();
      for (const [seat, message] of messages) {
        table.wait(100);
        try {
          table.send(seat, message);
        } catch (error) {
          expect(error).toBeInstanceOf(GameError);
        }
      }
      expect([table.failures, verifyReplay(versus, table.replay()).valid]).toEqual([[], true]);
    };
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(1), fc.oneof(report, report, fc.jsonValue()))),
        survives,
      ),
    );
  });

  it('ends the game of an engine that throws, before that move', () => {
    const table = openTable(cards, { rematch: true }).start();
    table.play(0, PLAY);
    table.play(1, { type: 'crash' });
    expect(table.failures).toEqual([new TypeError('The table has tipped over.')]);
    expect(table.told[0].snapshot.room).toMatchObject({
      rematch: false,
      ending: { reason: 'failed' },
    });
    expect(verifyReplay(cards, table.replay())).toMatchObject({
      valid: true,
      result: { score: 1 },
    });
  });
});

it.each(['protocol-1', 'protocol-1-rematch'])('answers the sample %s as that says', (name) => {
  const [opening, ...steps] = readSample(name);
  let room = openRoom(minesweeper, opening, { now: 0 });
  let told;
  let sampled;
  for (const { now, client, server } of steps) {
    const input = client
      ? { type: 'message', seat: 0, text: JSON.stringify(client) }
      : { type: 'join', seat: 0 };
    const output = stepRoom(room, input, now);
    const { patch, ...rest } = JSON.parse(output.welcome ?? output.messages[0].text);
    told = applyPatch(told, patch);
    sampled = applyPatch(sampled, server.patch);
    expect({ ...rest, patch: told }).toMatchObject({ ...server, patch: sampled });
    room = output.room;
  }
  expect(room.ending.replay.status).toBe('won');
});
