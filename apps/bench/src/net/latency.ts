import { createRandom, verifyReplay, type Replay } from '@recreo/core';
import { connect } from '@recreo/net';
import { predictMatch } from '@recreo/tetris/predict';
import {
  engine,
  type MatchAction,
  type MatchEvent,
  type MatchOptions,
  type Side,
} from '@recreo/tetris/versus';
import { setTimeout } from 'node:timers/promises';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { createBot } from './bot';
import { createWire, startServer, type Server } from './harness';

const PIECES = 10_000;

/** More would make the players themselves late, since they share a thread. */
const MATCHES = 18;
const FRAME_MS = 1000 / 60;

/** Where a tick's difference would show: a third of the matches fall a row a tick and lock by the clock. */
const FAST = { variant: { gravity: [1], lockDelay: 15 } };

const tally = {
  pieces: 0,
  agreed: 0,
  moves: 0,
  shown: 0,
  risen: 0,
  unverified: 0,
  bytes: 0,
  seconds: 0,
};

const locksOf = (events: readonly MatchEvent[], side: number | null) =>
  events.flatMap((event) =>
    event.type === 'locked' && event.player === side ? JSON.stringify(event.cells) : [],
  );

function eventsOf({ options, actions }: Replay): MatchEvent[] {
  let state = engine.initialize(options as MatchOptions);
  return (actions as MatchAction[]).flatMap((action) => {
    const next = engine.transition(state, action);
    state = next.state;
    return next.events;
  });
}

async function playSeat(url: string, isFast: boolean, isDone: () => boolean): Promise<void> {
  const random = createRandom(url);
  // Each way takes 75 ms, give or take 15.
  const wire = createWire(() => 60 + 30 * random.float());
  const bot = createBot(url, isFast);
  const game = await connect(url, { predict: predictMatch, transport: wire.transport, beforeTick });
  const player = game.seat as Side;

  function beforeTick(): void {
    const before = game.view;
    const move = bot(before.players[player]);
    const action = move && { ...move, player };
    if (!action || !predictMatch(before, action, player).events.length) return;
    game.dispatch(action);
    tally.moves++;
    if (game.view !== before) tally.shown++;
  }

  const seen: string[] = [];
  game.subscribe(
    ({ cause, events }) => cause !== 'update' && seen.push(...locksOf(events, player)),
  );
  const frames = setInterval(game.advance, FRAME_MS);
  const started = performance.now();
  while (!game.room.ending) {
    await setTimeout(100);
    if (isDone()) game.resign();
  }
  clearInterval(frames);
  game.close();

  const { replay } = game.room.ending;
  const events = eventsOf(replay);
  const played = locksOf(events, player);
  tally.pieces += played.length;
  tally.agreed += played.filter((cells, i) => cells === seen[i]).length;
  tally.risen += events.filter(
    (event) => event.type === 'garbageAdded' && event.player === player,
  ).length;
  tally.unverified += Number(!verifyReplay(engine, replay).valid);
  tally.bytes += wire.bytesUp + wire.bytesDown - JSON.stringify(replay).length;
  tally.seconds += (performance.now() - started) / 1000;
}

/** Plays match after match at one table. Each is given up after half a minute, so that it is counted. */
async function playTable(
  createRoom: (options: object) => Promise<readonly string[]>,
  isFast: boolean,
) {
  while (tally.pieces < PIECES) {
    const seats = await createRoom(isFast ? FAST : {});
    const end = performance.now() + 30_000;
    const isDone = () => performance.now() > end || tally.pieces >= PIECES;
    await Promise.all(seats.map((url) => playSeat(url, isFast, isDone)));
  }
}

/** The server's calls, in single file. */
function roomsOf(server: Server) {
  let last: Promise<{ readonly seats: readonly string[] }> = Promise.resolve({ seats: [] });
  return async (options: object) => {
    last = last.then(() => server.call('createRoom', { game: engine.id, options }));
    return (await last).seats;
  };
}

export const latency: Benchmark = {
  name: 'latency',
  about: 'matches between bots at a round trip of 150 ms, give or take 30, beside their replays',
  async run() {
    const server = await startServer({});
    const createRoom = roomsOf(server);
    await Promise.all(
      Array.from({ length: MATCHES }, (_, i) => playTable(createRoom, i % 3 === 0)),
    );
    await server.kill();

    figure('pieces', tally.pieces);
    figure('attacks that rose', tally.risen);
    target('moves that are in the view at once', (100 * tally.shown) / tally.moves, '%', {
      atLeast: 100,
    });
    figure('pieces that locked elsewhere', tally.pieces - tally.agreed);
    target('pieces that locked where they were seen', (100 * tally.agreed) / tally.pieces, '%', {
      atLeast: 99.9,
    });
    target('traffic of a seat, both ways', tally.bytes / tally.seconds / 1000, 'kB/s', {
      under: 5,
    });
    target('replays that do not verify', tally.unverified, '', { under: 1 });
  },
};
