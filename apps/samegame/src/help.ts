import { formulaOf, rulesOf, type View } from '@recreo/samegame';
import { common, h, keyList, type Child } from '@recreo/ui';
import { t } from './words';

/** The rules, with the scoring of the game on the screen, and the keys. */
export function help(view: View): Child[] {
  const rules = rulesOf(view);
  const { blocks, points, bonus, deduction, controls } = t().help;
  const scoring = [
    points(formulaOf(rules)),
    rules.bonus > 0 && bonus(rules.bonus),
    rules.deduction && deduction,
  ];
  return [
    ...[blocks, scoring.filter(Boolean).join(' '), controls].map((text) => h('p', {}, text)),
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
