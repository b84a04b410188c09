// HashLife on leaves of 16 × 16 cells in bit planes, for the binary rules.
import { centerOfLeaves, runLeaves } from './leaves';
import { setBaseCase } from './recursion';

export { computeResult, advance, allowanceLeft, wasInterrupted } from './recursion';
export { draftAddress, internLeaf, join, recordCount, recordsAddress } from './table';
export { grow, reindex, start } from './table';

setBaseCase(5, runLeaves, centerOfLeaves);
