import { expect, it } from 'vitest';
import { recreoJson } from '../apps/cli/src/common/command.fixture';
import { root } from '../scripts/workspace.js';

it('runs the example bot under recreo simulate, where it beats random play', () => {
  const bot = `${root}apps/examples/src/patient-bot.mjs`;
  const summary = recreoJson(['simulate', 'samegame', '-p', bot, '-p', 'random', '--games', 40]);
  expect(summary.players.map(({ failed }) => failed)).toEqual([0, 0]);
  expect(summary.difference.score.interval[0]).toBeGreaterThan(0);
});
