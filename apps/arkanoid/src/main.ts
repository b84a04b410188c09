import '@recreo/ui/style.css';
import './page.css';
import './side.css';
import './editor/editor.css';
import { bindPageKeys, h, isReplayFile, mountPage, onFileDrop, watchReplayFile } from '@recreo/ui';
import { editor, openInEditor } from './editor/editor';
import { closeEditorOnArrival, editing, updateTab } from './editor/tab';
import { game, openFirstGame, openLevels, start } from './game';
import { gameView } from './game-view';
import { help } from './help';
import { side } from './side';

function openFile(bytes: Uint8Array, name: string): void {
  if (isReplayFile(bytes)) {
    watchReplayFile(game, bytes);
    updateTab({ isOpen: false });
  } else if (editing()) {
    openInEditor(bytes);
  } else {
    openLevels(bytes, name);
  }
}

closeEditorOnArrival();
const unfinished = openFirstGame();

mountPage({
  id: 'arkanoid',
  title: 'Arkanoid',
  help,
  sound: true,
  content: [
    h('div', { class: 'game', hidden: editing }, gameView(), side(openFile, unfinished)),
    editor(openFile),
  ],
});

onFileDrop(openFile);
bindPageKeys(() => (editing() ? {} : { n: { press: () => void start() } }));
