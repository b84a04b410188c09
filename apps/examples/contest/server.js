// A Minesweeper contest. The server holds each game and times it, so the mines never reach the
// browser and no time can be made up. A time includes the delay of the network.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { engine, TICKS_PER_SECOND } from '@recreo/minesweeper';
import { listen } from '@recreo/net/server';

const OPTIONS = { difficulty: 'easy', noGuess: true, variant: { clock: true } };
const KEPT_TIMES = 10;

const page = readFileSync(new URL('index.html', import.meta.url));
const script = readFileSync(
  new URL('recreo-minesweeper.js', import.meta.resolve('@recreo/elements')),
);

let times = [];

function record(_, { replay }) {
  if (replay.status !== 'won') return;
  times = [...times, replay.result.ticks / TICKS_PER_SECOND].sort((a, b) => a - b);
  times = times.slice(0, KEPT_TIMES);
}

async function deal() {
  const { seats } = await rooms.createRoom({ game: engine.id, options: OPTIONS });
  // The page knows best by what name it reaches this server.
  return new URL(seats[0]).pathname;
}

const server = createServer(({ method, url }, response) => {
  const send = (type, body) => response.writeHead(200, { 'content-type': type }).end(body);
  const sendJson = (value) => send('application/json', JSON.stringify(value));
  const call = `${method} ${url}`;
  if (call === 'GET /') send('text/html; charset=utf-8', page);
  else if (call === 'GET /game.js') send('text/javascript; charset=utf-8', script);
  else if (call === 'GET /times') sendJson(times);
  else if (call === 'POST /games') deal().then(sendJson, () => response.writeHead(503).end());
  else response.writeHead(404).end();
});

const rooms = await listen({
  games: [engine],
  server,
  onEnd: record,
  limits: { idleSeconds: 600 },
});
await once(server.listen(Number(process.env.PORT ?? 8080), '127.0.0.1'), 'listening');
console.log(`http://127.0.0.1:${server.address().port}/`);
