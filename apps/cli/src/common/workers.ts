/**
 * Where `src/NAME.worker.ts` is once built, as in `workerUrl('samegame/solve')`. It relies on the
 * bundler, which puts shared code such as this at the top of its output.
 */
export const workerUrl = (name: string): URL => new URL(`./${name}.worker.js`, import.meta.url);
