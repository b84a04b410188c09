// A leaderboard that believes no one: it deals a SameGame, and plays its replay again. A replay cannot
// prove a time, or that hidden cells stayed hidden. For those, see the contest.
//
//   POST /games        gives { id, options }
//   POST /games/ID     takes that game's replay, once, and gives { score }
//   GET  /scores       gives the best scores
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { GameError, parseReplay, randomSeed, verifyReplay } from '@recreo/core';
import { engine, type Options } from '@recreo/samegame';

type Reply = readonly [status: number, body: object];

const MAX_BYTES = 16_384;
const MAX_OPEN_GAMES = 10_000;
const KEPT_SCORES = 10;

/** A medium board has 150 tiles, so no game is longer than 75 moves of 3 units each. */
const BUDGET = 225;

export function createScoreServer(): Server {
  const open = new Map<string, Options>();
  let scores: number[] = [];

  function deal(): Reply {
    const id = randomSeed();
    const options = { difficulty: 'medium', seed: randomSeed() } as const;
    open.set(id, options);
    // A map keeps its order, so this forgets the oldest game.
    if (open.size > MAX_OPEN_GAMES) open.delete(open.keys().next().value!);
    return [201, { id, options }];
  }

  function judge(id: string, body: Buffer): Reply {
    const options = open.get(id);
    if (!options) return [404, { error: 'No such game is open.' }];
    const verdict = verifyReplay(engine, parseReplay(body), { options, budget: BUDGET });
    if (!verdict.valid) return [422, { error: verdict.fault.message, code: verdict.fault.code }];
    if (verdict.status === 'playing') return [422, { error: 'The game is not over.' }];
    open.delete(id);
    scores = [...scores, verdict.result.score].sort((a, b) => b - a).slice(0, KEPT_SCORES);
    return [200, verdict.result];
  }

  async function route(request: IncomingMessage): Promise<Reply> {
    const call = `${request.method ?? ''} ${request.url ?? ''}`;
    if (call === 'GET /scores') return [200, scores];
    if (call === 'POST /games') return deal();
    const [, id] = /^POST \/games\/(\w+)$/.exec(call) ?? [];
    if (!id) return [404, { error: 'No such route.' }];
    const body = await readBody(request);
    if (!body) return [413, { error: `A request may have ${MAX_BYTES} bytes.` }];
    return judge(id, body);
  }

  return createServer({ requestTimeout: 10_000 }, (request, response) => {
    void route(request)
      .catch((error: unknown): Reply =>
        error instanceof GameError ? [400, { error: error.message }] : [500, {}],
      )
      .then(([status, body]) => {
        response
          .writeHead(status, { 'content-type': 'application/json' })
          .end(JSON.stringify(body));
      });
  });
}

/** The body, unless it is too long. The excess is read and dropped, so that the reply arrives. */
async function readBody(request: IncomingMessage): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length <= MAX_BYTES) chunks.push(chunk);
  }
  return length <= MAX_BYTES ? Buffer.concat(chunks) : undefined;
}
