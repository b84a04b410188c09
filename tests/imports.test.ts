import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, it } from 'vitest';
import { root } from '../scripts/workspace.js';

/** The files that `file` imports or exports from by a relative path, for types too. */
function importsOf(file) {
  const statements = /^(?:import|export)\b[^;]*? from '(\.[^']*)';/gm;
  return Array.from(readFileSync(root + file, 'utf8').matchAll(statements), ([, path]) =>
    ['.ts', '.tsx', '/index.ts', '']
      .map((ending) => posix.join(posix.dirname(file), path + ending))
      .find((candidate) => existsSync(root + candidate)),
  ).filter(Boolean);
}

function findCircles(files, next) {
  const circles = [];
  const done = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) {
      for (const other of new Set(next(file))) visit(other, [...path, file]);
      done.add(file);
    }
  }
  for (const file of files) visit(file, []);
  return circles;
}

it('tells a circle from two ways to one file', () => {
  const graph = { a: ['b', 'c', 'd'], b: ['d'], c: ['e'], d: [], e: ['c'] };
  expect(findCircles(['a'], (file) => graph[file])).toEqual(['c > e > c']);
});

it('has no circle of imports', () => {
  const files = globSync(['{packages,apps}/*/{src,assembly}/**/*.{ts,tsx}', 'scripts/*.js'], {
    cwd: root,
  });
  expect(files.flatMap(importsOf).length).toBeGreaterThan(files.length);
  expect(findCircles(files, importsOf)).toEqual([]);
});
