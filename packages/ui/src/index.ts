export { batch } from '@preact/signals-core';
export {
  button,
  createCanvas,
  fill,
  h,
  listen,
  memo,
  onCleanup,
  signal,
  stats,
  watch,
  type Child,
  type Icon,
  type Live,
  type Signal,
  type Text,
} from '@recreo/elements/authoring';
export {
  delay,
  icon,
  icons,
  keyLabel,
  keyName,
  panel,
  prefersReducedMotion,
  scope,
} from '@recreo/elements/shared';
export { createWorkerClient } from '@recreo/elements/workers';
export { createAutosave, MAX_UNFINISHED, type Collection, type Saved } from './autosave';
export { confirmStep, openDialog } from './dialog';
export { difficultyPicker, sideFields } from './difficulty';
export { explain } from './errors';
export { onFileDrop, openFileItem, saveFile, type FileReceiver } from './files';
export { gameKind, keepGames } from './keep-games';
export {
  formatDate,
  formatMoment,
  formatNumber,
  formatTime,
  language,
  translate,
} from './language';
export {
  copyLink,
  linkItem,
  linkParameter,
  pageLink,
  parseVariant,
  setLinkParameters,
  type LinkParameters,
} from './links';
export { mayAbandon, startGame } from './new-game';
export { announce, attempt, notify } from './notices';
export { mountPage } from './page';
export { bindPageKeys, connectGame, showGame } from './page-game';
export { keepRecords } from './records';
export { isReplayFile, replayBar, replayItems, saveReplay, watchReplayFile } from './replays';
export {
  createCollection,
  createStore,
  LAST_MOMENT,
  onStorageChange,
  savedSchema,
} from './storage';
export { unfinishedList } from './unfinished-list';
export { field, keyList, menu, numberInput, segmented, select, toggle, toggleOf } from './widgets';
export { common } from './words';
