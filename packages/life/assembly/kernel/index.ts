export { blockAddress, stepBlock } from './block';
export { gridAddress, stepGrid } from './grid';

// Exported only so that they are not inlined. Engines swap in optimized code between calls, so the
// hot loops must be in functions that return often.
export { sweepAny, sweepConway } from './grid';
