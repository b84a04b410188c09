// Strokes on a grid of 24. Each is an export of its own, so that an element carries only those it shows.

export const back = { path: 'M19 12H5m6-6-6 6 6 6' };
export const bot = {
  path: 'M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zm6 0V4M9 12.5v2m6-2v2',
};
export const close = { path: 'm6 6 12 12M18 6 6 18' };
export const down = { path: 'M12 5v14m-6-6 6 6 6-6' };
export const drop = { path: 'M12 4v11m-5-5 5 5 5-5M5 20h14' };
export const edit = { path: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5' };
export const eye = {
  path: 'M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5C19 16.5 16 18.5 12 18.5s-7-2-9.5-6.5zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
};
export const fit = { path: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5' };
export const flag = { path: 'M6 21V4l13 4.5L6 13' };
export const forward = { path: 'M5 12h14m-6-6 6 6-6 6' };
export const halfTurn = { path: 'M5 19V11a6 6 0 0 1 12 0v8m-4-4 4 4 4-4' };
export const help = { path: 'M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.4-1.8 3M12 18.5v.1' };
export const hint = {
  path: 'M9.5 17v-1.5C7.5 14 6.5 12.3 6.5 10a5.5 5.5 0 0 1 11 0c0 2.3-1 4-3 5.5V17zm.5 3.5h4',
};
export const largest = { path: 'M4 4h7v7H4zm9 0h7v7h-7zM4 13h7v7H4z' };
export const link = {
  path: 'm9.5 14.5 5-5M11 6.5l1.3-1.3a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5l-1.3 1.3a4.6 4.6 0 0 1-6.5-6.5L6.5 11',
};
export const minus = { path: 'M5 12h14' };
export const muted = { path: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zm12 0 5 5m0-5-5 5' };
export const open = { path: 'M4 18V6h5l2 2.5h7V11M4 18l3-7h14l-3 7z' };
export const pause = { path: 'M8.5 5v14m7-14v14' };
export const play = { path: 'M7.5 5v14l11-7z' };
export const plus = { path: 'M5 12h14m-7-7v14' };
export const redo = { path: 'm15 5 4.5 4.5L15 14m4.5-4.5H10a5 5 0 0 0 0 10h3' };
export const restart = { path: 'M5 12a7.5 7.5 0 1 0 2.5-5.6L4.5 9m0-5v5h5' };
export const save = { path: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 16v4h14v-4' };
export const sound = {
  path: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12',
};
export const star = {
  path: 'M12 3c.8 5.5 3.5 8.2 9 9-5.5.8-8.2 3.5-9 9-.8-5.5-3.5-8.2-9-9 5.5-.8 8.2-3.5 9-9z',
};
export const step = { path: 'M6 6v12l9-6zm12.5 0v12' };
export const swap = { path: 'M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4' };
export const tag = { path: 'M4 4h7.5l9 9-7.5 7.5-9-9zm4.5 4.4v.1' };
export const theme = { path: 'M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10z' };
export const trash = { path: 'M4.5 7h15M9.5 7V4h5v3m-8 0 1 13h9l1-13' };
export const turn = { path: 'M19 12a7.5 7.5 0 1 1-2.5-5.6l3 2.6m0-5v5h-5' };
export const undo = { path: 'M9 5 4.5 9.5 9 14M4.5 9.5H14a5 5 0 0 1 0 10h-3' };
export const people = {
  path: 'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M3 20a6 6 0 0 1 12 0M16 4.5a3.5 3.5 0 0 1 0 6M18 15a6 6 0 0 1 3 5',
};
