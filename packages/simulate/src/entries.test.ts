import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

it.each(['env', 'tbp'])('/%s can be bundled for a browser', async (name) => {
  const entry = fileURLToPath(new URL(`${name}/index.ts`, import.meta.url));
  const bundling = build({ entryPoints: [entry], bundle: true, platform: 'browser', write: false });
  await expect(bundling).resolves.toMatchObject({ errors: [] });
});
