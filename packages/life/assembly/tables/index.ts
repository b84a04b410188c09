// HashLife for rule tables. Its leaves are small, so it makes many more squares than
// ../hashlife does, and is laid out to wait for memory as seldom as it can.
export { allowanceLeft, wasInterrupted } from '../hashlife/leap';
export { addInput, setTree } from './leaves';
export { recordsAddress, start } from './layout';
export { memoCount, split } from './memo';
export { advance } from './recursion';
export { join, leafOf, recordCount, reindex } from './squares';
