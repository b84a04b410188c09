// A pure room with a clock to move by hand, and all that each place in it has been told.
import { applyPatch } from '../patch';
import { openRoom, replayOf, stepRoom } from './room';

export function openTable(engine, request = {}, limits = {}) {
  const table = {
    now: 0,
    room: openRoom(engine, request, { now: 0, secret: 'secret', limits }),
    /** By seat, and under `null` for the watchers. */
    told: {},
    failures: [],
    replay: () => replayOf(table.room),
    join: (...seats) => seats.forEach((seat) => step({ type: 'join', seat })),
    leave: (seat) => step({ type: 'leave', seat }),
    send: (seat, message) => step({ type: 'message', seat, text: JSON.stringify(message) }),
    /** Reports moves, each `[tick, action]`, and that the seat has come as far as `tick`. */
    report(seat, tick, ...moves) {
      const { ack, room } = table.told[seat].snapshot;
      table.send(seat, { type: 'moves', round: room.round, first: ack + 1, tick, moves });
    },
    play: (seat, action) => table.report(seat, 0, [0, action]),
    /** Lets time pass, and wakes the room whenever it asks to be. */
    wait(milliseconds) {
      const end = table.now + milliseconds;
      while (table.room.wakeAt <= end && !table.room.expired) {
        table.now = Math.max(table.now, table.room.wakeAt);
        step({ type: 'time' });
      }
      table.now = end;
    },
    start() {
      const seats = [...table.room.seats.keys()];
      table.join(...seats);
      for (const seat of seats) table.send(seat, { type: 'ready' });
      return table;
    },
  };

  function tell(seat, text) {
    const told = (table.told[seat] ??= { texts: [], events: [], errors: [] });
    const { patch, events = [], errors = [] } = JSON.parse(text);
    if (patch) told.snapshot = applyPatch(told.snapshot, patch);
    told.texts.push(text);
    told.events.push(...events);
    told.errors.push(...errors.map(({ message }) => message));
  }

  function step(input) {
    const output = stepRoom(table.room, input, table.now);
    table.room = output.room;
    for (const { seat, text } of output.messages) tell(seat, text);
    if (output.welcome) tell(input.seat, output.welcome);
    if ('failure' in output) table.failures.push(output.failure);
  }
  return table;
}
