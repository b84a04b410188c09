// The library, and each game as one script file for a plain `<script>` tag.
import { inlineAssets } from '../../scripts/inline-assets.js';
import { licenceBanner } from '../../scripts/licences.js';
import library from '../../scripts/tsup.library.js';
import { readJson } from '../../scripts/workspace.js';

export default async function config(flags) {
  const base = { ...(await library(flags)), esbuildPlugins: [inlineAssets] };
  // The entries that register an element are those with a side effect.
  const { sideEffects } = readJson(process.cwd(), 'package.json');
  const games = Object.entries(base.entry).filter(([name]) =>
    sideEffects.includes(`./dist/${name}.*`),
  );
  const scripts = games.map(([name, source]) => ({
    ...base,
    entry: { [`recreo-${name}`]: source },
    format: 'iife',
    globalName: `Recreo.${name}`,
    platform: 'browser',
    outExtension: () => ({ js: '.js' }),
    banner: { js: licenceBanner() },
    minify: true,
    dts: false,
    clean: false,
  }));
  // CommonJS is split too, so that a solver is loaded only when it is asked for.
  return [{ ...base, splitting: true, clean: ['!recreo-*.js'] }, ...scripts];
}
