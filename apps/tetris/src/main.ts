import '@recreo/ui/style.css';
import './page.css';
import { h, mountPage, onFileDrop } from '@recreo/ui/legacy';
import { bindControls } from './controls';
import { help } from './help';
import { gamePanels, recordPanels } from './side';
import { stage } from './stage';
import { createTable } from './table';

const table = createTable();

mountPage({
  id: 'tetris',
  title: 'Tetris',
  help,
  sound: true,
  content: [h('div', { class: 'hall' }, stage(table), gamePanels(table), recordPanels(table))],
});

onFileDrop(table.open);
bindControls(table);
