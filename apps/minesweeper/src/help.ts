import { common, h, keyList, type Child } from '@recreo/ui';
import { t } from './words';

export function help(): Child[] {
  return [
    ...t().help.map((paragraph) => h('p', {}, paragraph)),
    keyList([
      [['←', '↑', '↓', '→'], common().moveCursor],
      [['↵', common().space], t().reveal],
      [['F'], t().flag],
      [['H'], common().hint],
      [['P'], t().odds],
      [['N'], common().newGame],
    ]),
  ];
}
