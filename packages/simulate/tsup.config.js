import libraryConfig from '../../scripts/tsup.library.js';

/** What any build of this package needs, besides `simulate.worker` as an entry beside its own. */
export const forNode = {
  // Deno knows Node's modules only by their prefix.
  removeNodeProtocol: false,
  // tsup's own shim would give the path of a shared chunk, and put Node's modules into it.
  esbuildOptions(options, { format }) {
    if (format === 'cjs') options.define['import.meta.url'] = '__filename';
  },
};

export default async function config(flags) {
  const library = await libraryConfig(flags);
  return {
    ...library,
    ...forNode,
    entry: { ...library.entry, 'simulate.worker': 'src/simulate.worker.ts' },
    dts: library.dts && { ...library.dts, entry: library.entry },
  };
}
