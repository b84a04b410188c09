// The kernel with what training needs besides. The package does not ship this module.
export * from '../search/index';
export { FEATURES } from '../search/features';
export { HIDDEN, WEIGHTS } from '../search/network';
export { gradient, inputs } from './gradient';
export { bestLeft, bestPoints, driftAt, growTree, learnFromTree, lookAt, treeSize } from './tree';
export { matrices, multiply, operand, product } from './matrix';
