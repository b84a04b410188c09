export { createBestScores, type BestScores } from './best-scores';
export { createSurface, type Frame, type Surface } from './canvas';
export { onDialogOpen, openDialog } from './dialog';
export { difficultyPicker } from './difficulty';
export { h, refresh, watch, type Child, type Live, type Text } from './dom';
export { onFileDrop, pickFile, saveFile, type FileReceiver } from './files';
export { createGrid, type Grid, type GridFrame } from './grid';
export { icon, type IconName } from './icons';
export { startJob, type Job } from './job';
export { bindKeys, type KeyBinding } from './keyboard';
export { formatDate, formatNumber, formatTime, language, translate } from './language';
export {
  copyLink,
  forgetLink,
  linkParameter,
  pageLink,
  setLinkParameters,
  type LinkParameters,
} from './links';
export { createLoop, type Loop } from './loop';
export { announce, attempt, notify } from './notices';
export { mountPage } from './page';
export { onHold, onPress, pointerPosition } from './pointer';
export { createReplayBar, isReplayFile, replayItems, saveReplay, type ReplayBar } from './replays';
export { createSounds, JINGLES, type Sound } from './sound';
export { createStore, type Store } from './storage';
export { color, font, isDark, onThemeChange, prefersReducedMotion } from './theme';
export { drawTile, GLAZES, type Motif, type TileLook } from './tiles';
export {
  button,
  field,
  keyList,
  menu,
  numberInput,
  overlay,
  panel,
  segmented,
  select,
  stats,
  toggle,
} from './widgets';
export { common } from './words';
