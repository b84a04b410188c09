import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { safeCells } from '@recreo/minesweeper/solver';
import { root } from '../../../scripts/workspace.js';
import { gridOf } from '../../../tests/support/browser';
import { startServer } from '../../../tests/support/processes.js';

test('the contest times a win, and sends no mine before it', async ({ page }) => {
  const cwd = join(root, 'apps/examples/contest');
  const options = { cwd, env: { PORT: '0' }, ready: /http:\S+(?=\n)/ };
  const server = await startServer(process.execPath, ['server.js'], options);
  try {
    const frames = [];
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => frames.push(payload)),
    );
    await page.goto(server.found);
    const game = page.locator('recreo-minesweeper');
    await expect(game.locator('[data-phase=playing]')).toBeVisible();
    const seen = () => game.evaluate(({ controller }) => controller.view);
    const { sheet, at } = await gridOf(page, (await seen()).rows[0].length);

    for (let view = await seen(); view.status === 'playing'; view = await seen()) {
      const [cell] = view.revealed > 0 ? safeCells(view) : [{ row: 4, column: 4 }];
      await sheet.click(at(cell.row, cell.column));
      await expect.poll(async () => (await seen()).revealed).toBeGreaterThan(view.revealed);
    }

    const { ticks, status } = await seen();
    expect(status).toBe('won');
    await expect(page.getByRole('listitem')).toHaveText([`${(ticks / 60).toFixed(2)} s`]);
    const { seed } = await game.evaluate(
      ({ controller }) => controller.remote.room.ending.replay.options,
    );
    const end = frames.findIndex((frame) => frame.includes('"won"'));
    expect(frames[end]).toContain(seed);
    expect(frames.slice(0, end).join()).not.toMatch(new RegExp(`${seed}|[*X]|layout|random`));
  } finally {
    await server.kill();
  }
});
