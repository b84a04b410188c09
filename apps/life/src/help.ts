import { common, h, keyList, type Child } from '@recreo/ui';
import { t } from './words';

export function help(): Child[] {
  return [
    ...t().help.map((paragraph) => h('p', {}, paragraph)),
    h('h3', {}, t().views.seed),
    keyList([
      [['←', '↑', '↓', '→'], common().moveCursor],
      [[common().space], t().flipCell],
      [['T'], t().labels.turnStamp],
      [['Ctrl', 'Z'], common().undo],
      [['Ctrl', 'V'], t().paste],
    ]),
    h('h3', {}, t().views.play),
    keyList([
      [[common().space, 'P'], t().playOrPause],
      [['N'], t().labels.step],
      [['R'], t().labels.backToSeed],
      [[',', '.'], common().speed],
      [['←', '↑', '↓', '→'], t().tools.move],
      [['+', '−'], t().zoom],
      [['F'], t().labels.fit],
    ]),
  ];
}
