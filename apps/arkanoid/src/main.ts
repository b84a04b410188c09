import '@recreo/ui/style.css';
import './page.css';
import './side.css';
import './editor/editor.css';
import { bindPageKeys, h, isReplayFile, mountPage, onFileDrop, watchReplayFile } from '@recreo/ui';
import { editing, editor, openInEditor } from './editor/editor';
import { game, openFirstGame, openLevels, start } from './game';
import { gameView } from './game-view';
import { help } from './help';
import { side } from './side';

function openFile(bytes: Uint8Array, name: string): void {
  if (isReplayFile(bytes)) {
    watchReplayFile(game, bytes);
    editing.value = false;
  } else if (editing.value) {
    openInEditor(bytes);
  } else {
    openLevels(bytes, name);
  }
}

const unfinished = openFirstGame();

mountPage({
  id: 'arkanoid',
  title: 'Arkanoid',
  help,
  sound: true,
  content: [
    h(
      'div',
      { class: 'game', hidden: () => editing.value },
      gameView(),
      side(openFile, unfinished),
    ),
    editor(openFile),
  ],
});

onFileDrop(openFile);
bindPageKeys(() => (editing.value ? {} : { n: { press: () => void start() } }));
