import { common, h, keyList, type Child } from '@recreo/ui/legacy';
import { t } from './words';

export function help(): Child[] {
  return [
    ...t().help.map((paragraph) => h('p', {}, paragraph)),
    h('h3', {}, t().views.seed),
    keyList([
      [['←', '↑', '↓', '→'], common().moveCursor],
      [[common().space], t().flipCell],
      [['T'], t().turnStamp],
      [['Ctrl', 'Z'], common().undo],
      [['Ctrl', 'V'], t().paste],
    ]),
    h('h3', {}, t().views.play),
    keyList([
      [[common().space, 'P'], t().playOrPause],
      [['N'], t().step],
      [['R'], t().restart],
      [[',', '.'], common().speed],
      [['←', '↑', '↓', '→'], t().tools.move],
      [['+', '−'], t().zoom],
      [['F'], t().fit],
    ]),
  ];
}
