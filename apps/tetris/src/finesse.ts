// After a sprint: the pieces that took more key presses than they needed.
import { toReplay } from '@recreo/core';
import { COLUMNS } from '@recreo/tetris';
import { finesse, type FinesseFault, type KeyPress } from '@recreo/tetris/solver';
import { button, h, memo, openDialog } from '@recreo/ui';
import { shownSetup, solo } from './games';
import { preferences } from './preferences';
import { t } from './words';

export const nameKeys = (keys: readonly KeyPress[]): string =>
  keys.map((key) => ({ ...t().moves, ...t().heldKeys })[key]).join(' · ') || t().moves.hardDrop;

/** A bot presses no keys, and a replay from elsewhere may have had another key repeat. */
const endedSprint = memo(() => {
  const { phase, assisted, session } = solo.controller;
  return phase === 'over' && !assisted && shownSetup().mode === 'sprint' ? session : undefined;
});

const report = memo(() => {
  const session = endedSprint();
  if (!session) return undefined;
  const { delay, interval } = preferences();
  return finesse(toReplay(session), { keyRepeat: { delay, interval } });
});

/** The count of faults, which opens their list. */
export const finesseButton = (): HTMLElement =>
  button({
    label: () => t().finesse.faults(report()?.faults.length ?? 0),
    hidden: () => !report(),
    onClick: () => void openDialog({ title: t().finesse.title, body: describeFaults() }),
  });

function describeFaults(): HTMLElement[] {
  const { pieces, faults, extraPresses } = report()!;
  const words = t().finesse;
  const item = (fault: FinesseFault) =>
    h(
      'li',
      {},
      h('strong', {}, words.piece(fault.index + 1, fault.piece)),
      picture(fault),
      h(
        'dl',
        {},
        h('dt', {}, words.pressed),
        h('dd', {}, nameKeys(fault.pressed)),
        h('dt', {}, words.fewest),
        h('dd', {}, nameKeys(fault.fewest)),
      ),
    );
  return [
    h('p', {}, words.summary(pieces - faults.length, pieces, extraPresses)),
    h('p', { class: 'note' }, words.note),
    h('ol', { class: 'faults' }, ...faults.map(item)),
  ];
}

/** The piece in a strip as wide as the field. */
function picture({ cells }: FinesseFault): HTMLElement {
  const top = cells[0]!.row;
  const columns = cells.map(({ column }) => column + 1);
  const label = t().finesse.columns(Math.min(...columns), Math.max(...columns));
  return h(
    'div',
    { class: 'strip', role: 'img', 'aria-label': label, style: { '--columns': COLUMNS } },
    ...cells.map(({ row, column }) =>
      h('span', { style: { 'grid-area': `${row - top + 1} / ${column + 1}` } }),
    ),
  );
}
