import '@recreo/ui/style.css';
import './page.css';
import './side.css';
import './editor/editor.css';
import { h, isReplayFile, mountPage, onFileDrop } from '@recreo/ui/legacy';
import { cabinet } from './cabinet';
import { Draft } from './editor/draft';
import { editor } from './editor/editor';
import { help } from './help';
import { side } from './side';
import { Table } from './table';
import { t } from './words';

const table = new Table();
const draft = new Draft();

function openFile(bytes: Uint8Array, name: string): void {
  if (isReplayFile(bytes)) table.openReplay(bytes);
  else if (table.editing) draft.open(bytes);
  else table.openLevels(bytes, name);
}

mountPage({
  id: 'arkanoid',
  title: () => t().title,
  help,
  sound: true,
  content: [
    h('div', { class: 'game', hidden: () => table.editing }, cabinet(table), side(table, openFile)),
    editor(draft, table, openFile),
  ],
});

onFileDrop(openFile);
