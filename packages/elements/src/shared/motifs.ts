// The shapes on our games' tiles. Each is an export of its own, like the icons.
import type { ColorName, Motif } from '../authoring';

export const circle = { path: 'M0-8a8 8 0 1 0 0 16A8 8 0 1 0 0-8z' };
export const diamond = { path: 'M0-10 10 0 0 10-10 0z' };
export const flower = {
  path: 'M-4.5-4.5a4.6 4.6 0 1 1 9 0 4.6 4.6 0 1 1 0 9 4.6 4.6 0 1 1-9 0 4.6 4.6 0 1 1 0-9zM0-2.6a2.6 2.6 0 1 0 0 5.2 2.6 2.6 0 1 0 0-5.2z',
};
export const triangle = { path: 'M0-9 9.5 7.5h-19z' };
export const star = { path: 'M0-11Q1.5-1.5 11 0 1.5 1.5 0 11-1.5 1.5-11 0-1.5-1.5 0-11z' };
export const frame = { path: 'M-8-8H8V8H-8zm4 4v8h8v-8z' };
export const arch = { path: 'M-9 8V0A9 9 0 0 1 9 0v8H3.5V0a3.5 3.5 0 0 0-7 0v8z' };
export const hourglass = { path: 'M-8.5-8.5h17L1 0l7.5 8.5h-17L-1 0z' };
export const bars = { path: 'M-9-7H9v5H-9zM-9 2H9v5H-9z' };

/** The stylesheet's tile colours with a motif for each, in an order that keeps the first few far apart. */
export const TILE_COLORS: readonly { readonly token: ColorName; readonly motif: Motif }[] = [
  { token: 'red', motif: circle },
  { token: 'yellow', motif: diamond },
  { token: 'teal', motif: flower },
  { token: 'blue', motif: triangle },
  { token: 'pink', motif: star },
  { token: 'green', motif: frame },
  { token: 'purple', motif: arch },
  { token: 'orange', motif: hourglass },
  { token: 'cyan', motif: bars },
];
