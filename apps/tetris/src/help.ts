import { common, h, keyList, type Child } from '@recreo/ui/legacy';
import { t } from './words';

type KeyRows = Parameters<typeof keyList>[0];

const MOVE_KEYS: KeyRows = [
  [['←', '→'], () => t().move],
  [['↑', 'X'], () => t().moves.rotateCw],
  [['Z'], () => t().moves.rotateCcw],
  [['↓'], () => t().moves.softDrop],
  [[() => common().space], () => t().moves.hardDrop],
  [['C'], () => t().moves.hold],
  [['P'], () => common().pause],
];

export const moveKeys = (): HTMLElement => keyList(MOVE_KEYS);

export function help(): Child[] {
  return [
    ...t().help.map((paragraph) => h('p', {}, paragraph)),
    keyList(MOVE_KEYS),
    h('p', {}, t().whileStopped),
    keyList([
      [['R'], common().playAgain],
      [['N'], common().newGame],
      [['B'], t().watchBot],
    ]),
  ];
}
