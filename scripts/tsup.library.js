// Builds the public package in the working directory: ESM and CommonJS, with types for both.
import { buildWasm } from './wasm.js';
import { entryPoints } from './workspace.js';

export const library = {
  format: ['esm', 'cjs'],
  target: 'es2022',
  // tsup's declaration step sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0', stripInternal: true } },
  clean: true,
  silent: true,
};

export default async function config(flags) {
  await buildWasm([process.cwd()]);
  return { ...library, entry: entryPoints(process.cwd()), dts: flags.dts !== false && library.dts };
}
