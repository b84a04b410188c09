import '@recreo/ui/style.css';
import './page.css';
import { bindKeys, mountPage, h, onFileDrop } from '@recreo/ui/legacy';
import { redeal } from './deals';
import { help } from './help';
import { side } from './side';
import { createSolver } from './solver';
import { stage } from './stage';
import { createTable } from './table';
import { t } from './words';

const table = createTable();
const solver = createSolver(table);

mountPage({
  id: 'samegame',
  title: () => t().title,
  help,
  sound: true,
  content: [h('div', { class: 'game' }, stage(table, solver), side(table, solver))],
});

onFileDrop(table.open);
bindKeys({
  l: () => table.act({ type: 'removeLargest' }),
  h: solver.hint,
  u: table.undo,
  'Ctrl+z': table.undo,
  r: table.redo,
  'Ctrl+y': table.redo,
  'Ctrl+Shift+z': table.redo,
  n: { press: () => table.start(redeal(table.game().session.options)) },
});
