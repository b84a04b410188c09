// The built script file of each custom element.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { entryPoints, root } from '../../scripts/workspace.js';

const folder = join(root, 'packages', 'elements');

export const ELEMENTS = Object.entries(entryPoints(folder)).flatMap(([name, source]) => {
  // It defines the same tag as `life`.
  if (name === 'life-extended') return [];
  const [, tag] = /defineElement\(\s*'(.+?)'/.exec(readFileSync(source, 'utf8')) ?? [];
  return tag ? [{ tag, script: join(folder, 'dist', `recreo-${name}.js`) }] : [];
});
