/** The program that a worker runs. Every build of this package puts it beside this module. */
export const workerFile = (): URL => new URL('./simulate.worker.js', import.meta.url);
