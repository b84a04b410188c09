import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

it('tetris.html is what the source builds to', () => {
  const script = fileURLToPath(new URL('../../../scripts/standalone.js', import.meta.url));
  const check = spawnSync(process.execPath, [script, '--check'], { encoding: 'utf8' });
  expect(check.status, check.stderr).toBe(0);
});
