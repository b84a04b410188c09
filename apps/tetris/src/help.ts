import { rulesOf } from '@recreo/tetris';
import { common, fill, h, keyList, type Child } from '@recreo/ui';
import { shownView } from './games';
import { t } from './words';

/** The keys of the moves that the rules in sight allow. */
export function moveKeys(): HTMLElement {
  const moves = () => t().game.moves;
  return fill(
    h('div'),
    () => rulesOf(shownView()),
    ({ hold, halfTurns }) => [
      keyList([
        [['←', '→'], () => t().move],
        [['↑', 'X'], () => moves().rotateCw],
        [['Z'], () => moves().rotateCcw],
        ...(halfTurns ? [[['A'], () => moves().rotate180] as const] : []),
        [['↓'], () => moves().softDrop],
        [[() => common().space], () => moves().hardDrop],
        ...(hold ? [[['C'], () => moves().hold] as const] : []),
        [['P'], () => common().pause],
      ]),
    ],
  );
}

export function help(): Child[] {
  return [
    ...t().help.map((paragraph) => h('p', {}, paragraph)),
    moveKeys(),
    h('p', {}, t().whileStopped),
    keyList([
      [['R'], common().playAgain],
      [['N'], common().newGame],
      [['B'], t().watchBot],
    ]),
  ];
}
