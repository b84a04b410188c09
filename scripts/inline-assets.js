// Teaches esbuild the two imports of Vite's that the elements use, so that they need no other file:
// `x.css?inline` is a stylesheet's text, and `x?worker&inline` starts a worker from a Blob.
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { root } from './workspace.js';

const WORKER = `export default function InlineWorker() {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(url);
  URL.revokeObjectURL(url);
  return worker;
}`;

async function bundle(path) {
  const options = { bundle: true, minify: true, write: false, target: 'es2022' };
  const { outputFiles } = await build({ ...options, entryPoints: [path] });
  return JSON.stringify(outputFiles[0].text.trim());
}

export const inlineAssets = {
  name: 'inline-assets',
  setup(plugin) {
    plugin.onResolve({ filter: /\?(worker&)?inline$/ }, async ({ path, resolveDir, kind }) => {
      const [file, query] = path.split('?');
      const found = await plugin.resolve(file, { resolveDir, kind });
      // The query keeps other plugins from taking a stylesheet for theirs.
      return { path: `${relative(root, found.path)}?${query}`, namespace: 'inline' };
    });
    plugin.onLoad({ filter: /./, namespace: 'inline' }, async ({ path }) => {
      const [file, query] = path.split('?');
      const source = `const source = ${await bundle(join(root, file))};`;
      return { contents: `${source}\n${query === 'inline' ? 'export default source;' : WORKER}` };
    });
  },
};
