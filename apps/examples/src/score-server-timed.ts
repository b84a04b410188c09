// The timed half of the score server. A replay cannot prove a time: whoever has the seed has the
// mines, and may claim any number of ticks. So here the server keeps the game, sends only views,
// and ticks by its own clock. A time then includes the network's delay.
import { createSession, dispatch, randomSeed, toReplay, type SessionOf } from '@recreo/core';
import { isRecord, parseJson } from '@recreo/core/authoring';
import { engine, TICKS_PER_SECOND, view, type Move } from '@recreo/minesweeper';

const MAX_OPEN_GAMES = 10_000;
const KEPT_TIMES = 10;

/** Flags can be toggled for ever, and a session remembers every move. */
const MAX_MOVES = 1000;

export type Reply = readonly [status: number, body: object];

interface Game {
  session: SessionOf<typeof engine>;
  moves: number;
  /** When the first reveal came, in milliseconds. */
  started?: number;
}

/** `now` gives milliseconds, and never goes back. */
export function createTimedGames(now: () => number) {
  const open = new Map<string, Game>();
  let times: number[] = [];

  function deal(): Reply {
    const options = { difficulty: 'medium', noGuess: true, variant: { clock: true } } as const;
    const id = randomSeed();
    const session = createSession(engine, { ...options, seed: randomSeed() });
    open.set(id, { session, moves: 0 });
    if (open.size > MAX_OPEN_GAMES) open.delete(open.keys().next().value!);
    return [201, { id, view: view(session.state) }];
  }

  function play(id: string, body: Buffer): Reply {
    const game = open.get(id);
    if (!game) return [404, { error: 'No such game is open.' }];
    const move = readMove(body);
    if (!move)
      return [422, { error: 'Send a reveal, a flag or a chord. The server keeps the time.' }];
    if (++game.moves > MAX_MOVES) return [429, { error: `A game may have ${MAX_MOVES} moves.` }];

    // Counted from the start, so that quick moves lose no fractions of a tick.
    const arrived = now();
    const due = Math.floor(((arrived - (game.started ?? arrived)) * TICKS_PER_SECOND) / 1000);
    const count = due - game.session.state.ticks!;
    game.session = dispatch(dispatch(game.session, { type: 'tick', count }), move);
    const { state } = game.session;
    if (state.revealed > 0) game.started ??= arrived;
    if (state.status === 'playing') return [200, { view: view(state) }];

    open.delete(id);
    if (state.status === 'won') {
      times = [...times, state.ticks!].sort((a, b) => a - b).slice(0, KEPT_TIMES);
    }
    // The replay has the seed, which is no secret once the game is over.
    return [200, { view: view(state), replay: toReplay(game.session) }];
  }

  return { deal, play, times: () => times };
}

/** Only the fields of a move are kept. The engine checks their values. */
function readMove(body: Buffer): Move | undefined {
  const sent = parseJson(body, 'invalid-action');
  if (!isRecord(sent) || sent.type === 'tick') return undefined;
  const { type, row, column, on } = sent;
  return { type, row, column, ...(typeof on === 'boolean' && { on }) } as Move;
}
