import { rulesOf } from '@recreo/tetris';
import { fill, h, keyList, memo, type Child } from '@recreo/ui';
import { shownView } from './games';
import { keys, labelOfKey, nameOfCommand, type Command } from './keys';
import { place } from './place';
import { isPractising } from './practice';
import { t } from './words';

/** The commands that have keys, with those keys. */
function listOf(commands: () => readonly Command[]): HTMLElement {
  const rows = () =>
    commands()
      .filter((command) => keys()[command].length > 0)
      .map((command) => [keys()[command].map(labelOfKey), nameOfCommand(command)] as const);
  return fill(h('div'), rows, (all) => [keyList(all)]);
}

/** The keys of the moves that the rules in sight allow. */
export function moveKeys(): HTMLElement {
  const rules = memo(() => rulesOf(shownView()));
  return listOf(() => [
    'left',
    'right',
    'rotateCw',
    'rotateCcw',
    ...(rules().halfTurns ? (['rotate180'] as const) : []),
    'softDrop',
    'hardDrop',
    ...(rules().hold ? (['hold'] as const) : []),
    ...(isPractising() ? (['undo', 'hint'] as const) : []),
    ...(place.value ? [] : (['pause'] as const)),
  ]);
}

export function help(): Child[] {
  return [
    ...t().help.map((paragraph) => h('p', {}, paragraph)),
    moveKeys(),
    h('p', {}, t().whileStopped),
    listOf(() => ['again', 'newGame', 'bot']),
  ];
}
