// Publishing, against a stand-in for npm.
import { basename } from 'node:path';
import { beforeEach, expect, it, vi } from 'vitest';
import { publishTarballs } from '../scripts/publish.js';
import { outputOf, run } from '../scripts/run.js';

vi.mock('../scripts/run.js');

const failure = (code) => () => {
  throw new Error(JSON.stringify({ error: { code } }));
};
const published = () =>
  run.mock.calls.map(([npm, [verb, file, ...flags]]) =>
    [npm, verb, basename(file), ...flags].join(' '),
  );

beforeEach(() => {
  vi.resetAllMocks();
  outputOf.mockImplementation(failure('E404'));
});

it.each([
  ['1.2.0', 'latest'],
  ['1.2.0-beta.3', 'beta'],
  ['1.2.0-rc', 'rc'],
  ['1.2.0-0', 'next'],
  ['1.2.0-v2.1', 'next'],
])('publishes %s as %s', (version, tag) => {
  publishTarballs([{ name: '@recreo/core', version }], ['--dry-run']);
  expect(published()).toEqual([
    `npm publish recreo-core-${version}.tgz --access public --tag ${tag} --dry-run`,
  ]);
});

it('goes on from where a failed release stopped', () => {
  outputOf.mockReturnValueOnce('{ "version": "1.0.0" }');
  const manifests = ['@recreo/core', 'recreo'].map((name) => ({ name, version: '1.0.0' }));
  publishTarballs(manifests, []);
  expect(published()).toEqual(['npm publish recreo-1.0.0.tgz --access public --tag latest']);
});

it('publishes nothing when npm cannot say what it has', () => {
  outputOf.mockImplementation(failure('ETIMEDOUT'));
  const publish = () => publishTarballs([{ name: 'recreo', version: '1.0.0' }], []);
  expect(publish).toThrow('ETIMEDOUT');
  expect(published()).toEqual([]);
});
