export { clearSeen, takeNovelty } from './novelty';
export { hasSettled, run, start, workDone } from './run';
export { cellsAddress, layOut, needsRoom, placesAddress, tileCount } from './store';

// Exported so that they are not inlined: engines swap in optimized code only between calls, and a
// loop with no call in it keeps its variables in registers.
export { listDueHalves, stepAll } from './run';
export { findMarks, markUntilMissing } from './wake';
