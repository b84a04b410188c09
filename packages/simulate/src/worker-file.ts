import { createRequire } from 'node:module';

/** The program that a worker runs. Every build of this package puts it beside this module. */
export const workerFile = (): string =>
  createRequire(import.meta.url).resolve('./simulate.worker.js');
