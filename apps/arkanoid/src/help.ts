import { common, h, keyList, type Child } from '@recreo/ui';
import { brickLegend, capsuleLegend } from './legend';
import { t } from './words';

export function help(): Child[] {
  return [
    ...t().help.map((paragraph) => h('p', {}, paragraph)),
    brickLegend(),
    capsuleLegend(),
    keyList([
      [['←', '→', 'A', 'D'], t().movePaddle],
      [[common().space, '↑'], t().fire],
      [['P', 'Esc'], common().pause],
      [['N'], common().newGame],
    ]),
  ];
}
