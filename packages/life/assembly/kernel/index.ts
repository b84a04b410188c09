export { blockAddress, stepBlock } from './block';
export { gridAddress, stepGrid } from './grid';
