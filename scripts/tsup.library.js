// Builds the public package in the working directory: ESM and CommonJS, with types for both.
import { entryPoints } from './workspace.js';
import { buildWasm } from './wasm.js';

export default async function config(flags) {
  await buildWasm([process.cwd()]);
  return {
    entry: entryPoints(process.cwd()),
    format: ['esm', 'cjs'],
    target: 'es2022',
    // tsup's declaration step sets `baseUrl`, which TypeScript 6 deprecates.
    dts: flags.dts !== false && { compilerOptions: { ignoreDeprecations: '6.0' } },
    clean: true,
    silent: true,
  };
}
