import { readFileSync } from 'node:fs';
import { checkEngine } from '@recreo/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { guideline, withCode } from '../game.fixture';
import * as versus from './index';

const { deserialize, engine, initialize, serialize, status, step, transition, view } = versus;
const drop = (player) => ({ type: 'hardDrop', player });
const ticks = (count) => ({ type: 'tick', count });
const play = (match, ...actions) => actions.reduce(step, match);

/** A match with a delay of 10, in which each side has this game. */
function delayed(...games) {
  const match = initialize({ seed: 1, garbageDelay: 10 });
  return {
    ...match,
    players: match.players.map((side, i) => ({ ...side, game: games[i] ?? side.game })),
  };
}

/** Its next hard drop clears four lines. */
function tetrisReady() {
  const game = guideline({ queue: 'IOO', board: ['#.........', ...Array(4).fill('#####.####')] });
  return { ...game, active: { ...game.active, rotation: 1, lowest: 2 } };
}

const aboutToLose = () => guideline({ queue: 'OO', board: Array(20).fill('.#########') });

describe('a garbage delay', () => {
  it('keeps the engine contract', () => {
    const options = (seed) => ({ seed, garbageDelay: 5, variant: { columns: 4, rows: 6 } });
    checkEngine(engine, { options, games: 4, isolation: true });
  });

  it.each([0, 1.5, 3601, '5', null])('cannot be %j', (garbageDelay) => {
    expect(() => initialize({ seed: 1, garbageDelay })).toThrow(withCode('invalid-options'));
  });

  it('holds an attack back for its ticks', () => {
    const sent = play(delayed(tetrisReady()), ticks(2), drop(0));
    const early = play(sent, ticks(9), drop(1));
    expect(view(early).players[1]).toMatchObject({
      incoming: [],
      arriving: [{ rows: 4, due: 12 }],
    });
    expect(view(play(early, ticks(1))).players[1]).toMatchObject({ incoming: [4], arriving: [] });
    expect(play(early, ticks(1), drop(1)).players[1].game.board.join('')).toMatch(
      /^[^#]*(#[^#]*){36}$/,
    );
  });

  it('lets attacks on their way pass each other, and one that has arrived be cancelled', () => {
    const match = delayed(tetrisReady(), tetrisReady());
    const rowsOf = ({ players }) => players.map(({ incoming }) => incoming.map(({ rows }) => rows));
    expect(rowsOf(play(match, drop(0), ticks(9), drop(1)))).toEqual([[4], [4]]);
    expect(rowsOf(play(match, drop(0), ticks(10), drop(1)))).toEqual([[], []]);
  });

  it('makes two moves of one tick give the same match in either order', () => {
    // On so small a field, random moves clear lines, attack and top out.
    const attack = { plain: [0, 1, 2, 3, 4] };
    const type = fc.constantFrom('left', 'right', 'rotateCw', 'hardDrop', 'hardDrop');
    const commutes = (seed, turns) => {
      let match = initialize({ seed, garbageDelay: 1, variant: { columns: 4, rows: 8, attack } });
      for (const pair of turns) {
        const [a, b] = pair.map((each, player) => ({ type: each, player }));
        expect(play(match, b, a)).toEqual(play(match, a, b));
        match = play(match, a, b, ticks(1));
      }
    };
    fc.assert(
      fc.property(
        fc.nat(),
        fc.array(fc.tuple(type, type), { minLength: 40, maxLength: 60 }),
        commutes,
      ),
    );
  });

  it('gives the other player the rest of the tick in which one tops out', () => {
    const first = transition(delayed(aboutToLose(), aboutToLose()), drop(0));
    expect(view(first.state)).toMatchObject({ status: 'playing', winner: null });
    expect(first.events.map(({ type }) => type)).not.toContain('gameOver');
    expect(deserialize(serialize(first.state))).toEqual(first.state);
    expect(status(step(first.state, drop(1)))).toBe('ended');
    expect(transition(first.state, ticks(5)).events).toEqual([
      { type: 'gameOver', status: 'lost', winner: 1 },
    ]);
  });

  it('is saved as version 2, whose sample opens', () => {
    const save = JSON.parse(
      readFileSync(new URL('../../samples/save-versus-2.json', import.meta.url)),
    );
    expect(view(deserialize(save)).players[1].arriving).toEqual([{ rows: 4, due: 10 }]);
    expect(serialize(deserialize(save))).toEqual({ ...save, rulesVersion: engine.rulesVersion });
    expect(serialize(initialize({ seed: 1 })).version).toBe(1);
    const closing = { ...save, state: { ...save.state, lastTick: true } };
    expect(() => deserialize(closing)).toThrow('just one game is over');
  });
});

describe('a seat', () => {
  it.each([undefined, 10])('loses at once by resigning, with a delay of %s', (garbageDelay) => {
    const { state, events } = transition(
      initialize({ seed: 1, garbageDelay }),
      engine.resignation(1),
    );
    expect(events).toEqual([{ type: 'gameOver', status: 'won', winner: 0 }]);
    expect(deserialize(serialize(state))).toEqual(state);
    expect(step(state, engine.resignation(0))).toBe(state);
    expect(() => step(state, { type: 'resign' })).toThrow(withCode('invalid-action'));
  });

  it('sees its own coming pieces alone, and of the other side only what matters', () => {
    const match = initialize({ seed: 1 });
    const previews = (seat) =>
      engine.viewFor(match, seat).players.map(({ preview, bag }) => preview.length + bag.length);
    expect([0, 1, null].map(previews)).toEqual([
      [6, 0],
      [0, 6],
      [0, 0],
    ]);
    const events = [{ type: 'left', player: 0 }, drop(0)].flatMap(
      (move) => transition(match, move).events,
    );
    expect([0, 1, null].map((seat) => engine.eventsFor(events, seat).length)).toEqual([3, 0, 2]);
  });
});
