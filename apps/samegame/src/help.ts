import { common, h, keyList, type Child } from '@recreo/ui/legacy';
import { t } from './words';

export function help(): Child[] {
  return [
    ...t().help.map((paragraph) => h('p', {}, paragraph)),
    keyList([
      [['←', '↑', '↓', '→'], common().moveCursor],
      [['↵', common().space], t().removeBlock],
      [['L'], t().removeLargest],
      [['U'], common().undo],
      [['R'], common().redo],
      [['H'], common().hint],
      [['N'], common().newGame],
    ]),
  ];
}
