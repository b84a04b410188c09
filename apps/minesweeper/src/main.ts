import '@recreo/ui/style.css';
import './page.css';
import { bindKeys, h, mountPage, onFileDrop } from '@recreo/ui/legacy';
import { help } from './help';
import { side } from './side';
import { stage } from './stage';
import { createTable } from './table';
import { t } from './words';

const table = createTable();

mountPage({
  id: 'minesweeper',
  title: () => t().title,
  help,
  sound: true,
  content: [h('div', { class: 'game' }, stage(table), side(table))],
});

onFileDrop(table.open);
bindKeys({
  h: { press: table.hint },
  p: { press: () => table.showOdds(!table.modes.odds) },
  n: { press: () => table.start() },
});
