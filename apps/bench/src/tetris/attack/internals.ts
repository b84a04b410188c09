/* eslint-disable no-restricted-imports -- training needs the search's insides, which are not published */
export { HIDDEN, Kernel, type Root } from '../../../../../packages/tetris/src/solver/attack/kernel';
export { toColumns } from '../../../../../packages/tetris/src/solver/geometry';
