import { common, h, keyList, type Child } from '@recreo/ui/legacy';
import { capsuleLegend } from './legend';
import { t } from './words';

export function help(): Child[] {
  return [
    ...t().help.map((paragraph) => h('p', {}, paragraph)),
    capsuleLegend(),
    keyList([
      [['←', '→', 'A', 'D'], t().movePaddle],
      [[common().space, '↑'], t().fire],
      [['P', 'Esc'], common().pause],
      [['N'], common().newGame],
    ]),
  ];
}
