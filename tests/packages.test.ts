// The built packages, as npm would deliver them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import semver from 'semver';
import { describe, expect, it } from 'vitest';
import { outputOf } from '../scripts/run.js';
import { publicPackages, readJson, root } from '../scripts/workspace.js';

describe.each(publicPackages())('@recreo/$id', ({ id, folder, manifest }) => {
  it('passes publint', async () => {
    const { messages } = await publint({ pkgDir: folder, level: 'warning', pack: false });
    expect(messages).toEqual([]);
    // Importing an element registers it.
    if (manifest.name !== '@recreo/elements') expect(manifest.sideEffects).toBe(false);
  });

  it('has types that resolve in every mode', () => {
    const attw = join(root, 'node_modules/.bin/attw');
    // A stylesheet has no types.
    const flags = ['--pack', '.', '--exclude-entrypoints', 'reserve.css'];
    expect(outputOf(attw, flags, { cwd: folder })).toContain('No problems found');
  });

  it('links from its README to nothing that its tarball lacks', () => {
    expect(readFileSync(join(folder, 'README.md'), 'utf8')).not.toMatch(
      /(?<!`\S*)\]\((?!https?:|#)/,
    );
  });

  it('has the same files with side effects in the umbrella package', () => {
    const built = (manifest.sideEffects || []).filter((path) =>
      /^\.\/dist\/(?!recreo-)/.test(path),
    );
    expect(readJson(root, 'package.json').sideEffects).toEqual(
      expect.arrayContaining(built.map((path) => path.replace('dist', `dist/lib/${id}`))),
    );
  });

  it('has its dependencies in the umbrella package', () => {
    const umbrella = readJson(root, 'package.json');
    const outside = Object.entries(manifest.dependencies).filter(
      ([name]) => !name.startsWith('@recreo/'),
    );
    expect(umbrella.dependencies).toMatchObject(Object.fromEntries(outside));
  });
});

it('recognises a GameError across the ESM and CommonJS builds', () => {
  const program = `
    const cjs = require('@recreo/samegame');
    import('@recreo/samegame').then((esm) => {
      const thrownBy = (build) => { try { build.initialize({}); } catch (error) { return error; } };
      console.log([esm.GameError !== cjs.GameError, thrownBy(esm) instanceof cjs.GameError, thrownBy(cjs) instanceof esm.GameError].join());
    });`;
  const options = { cwd: join(root, 'apps/examples'), encoding: 'utf8' };
  expect(execFileSync(process.execPath, ['-e', program], options)).toBe('true,true,true\n');
});

it('states only versions of Node on which every tool installs', () => {
  const read = (file) => readFileSync(join(root, file), 'utf8');
  const [, stated] = /Node `(.+?)`/.exec(read('README.md'));
  const needs = Array.from(
    read('pnpm-lock.yaml').matchAll(/engines: \{node: '?([^',}]+)/g),
    ([, range]) => range,
  );
  expect(needs.length).toBeGreaterThan(100);
  expect(needs.filter((range) => !semver.subset(stated, range))).toEqual([]);
});
