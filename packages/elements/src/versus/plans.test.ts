import { VARIANTS } from '@recreo/tetris';
import { engine } from '@recreo/tetris/versus';
import { describe, expect, it } from 'vitest';
import { createController } from '../controller';
import { createPlanner } from './opponent';
import { followPlans } from './plans';

/** A match whose bot takes `ticksToThink()` ticks over each plan. Only that bot's pieces lock. */
function matchWith(variant, ticksToThink) {
  const controller = createController(engine, {
    seed: 1,
    variant: { lockDelay: null, ...variant },
  });
  const planner = createPlanner(4, 1);
  const match = { controller, plans: 0, locks: 0, pass };
  let pending;
  followPlans(controller, 1, (request) => {
    match.plans++;
    return new Promise((resolve) => {
      pending = { wait: ticksToThink(), answer: () => resolve(planner(request)) };
    });
  });
  controller.subscribe(({ events }) => {
    match.locks += events.filter(({ type }) => type === 'locked').length;
  });

  async function pass(ticks) {
    controller.play();
    for (let i = 0; i < ticks; i++) {
      controller.advance(1000 / 60);
      if (pending && pending.wait-- === 0) await pending.answer();
    }
  }
  return match;
}

describe("the bot's plans", () => {
  it.each([
    ['at a high speed', { gravity: [1] }],
    ['with no preview', { preview: 0 }],
    ['with pentominoes and delays', { ...VARIANTS.pentominoes, entryDelay: 30 }],
  ])('are made once a piece, however long they take, %s', async (_, variant) => {
    const match = matchWith(variant, () => 25);
    await match.pass(2000);
    expect(match.locks).toBeGreaterThan(15);
    expect(match.controller.view.players[1].lines).toBeGreaterThan(0);
    // One may be for a hold alone, the first comes late, and the last is under way.
    expect(match.plans).toBeLessThanOrEqual(match.locks + 3);
  });

  it('are played late if they still put the piece in its place', async () => {
    const match = matchWith({}, () => 100);
    await match.pass(99);
    expect(match.controller.view).toMatchObject({ ticks: 99, players: [{}, { board: [] }] });
    await match.pass(100);
    expect([match.locks, match.plans]).toEqual([1, 2]);
  });

  it('are dropped if they were for another match', async () => {
    const waits = [20, Infinity];
    const match = matchWith({ gravity: null }, () => waits.shift());
    await match.pass(10);
    match.controller.restart({ seed: 1, variant: { gravity: null } });
    await match.pass(200);
    expect(match.locks).toBe(0);
  });
});
