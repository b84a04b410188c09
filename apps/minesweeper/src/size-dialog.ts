import { maxMines, rulesOf, type Size, type View } from '@recreo/minesweeper';
import { common, field, numberInput, openDialog, sideFields, signal } from '@recreo/ui';
import { t } from './words';

/** Asks for a size, starting from that of the board on the screen. */
export async function askForSize(shown: View): Promise<Size | undefined> {
  const { rows, columns, sides } = sideFields(shown.rows);
  const { neighbours } = rulesOf(shown);
  const measureRoom = () =>
    rows.validity.valid && columns.validity.valid
      ? maxMines(rows.valueAsNumber, columns.valueAsNumber, 'opening', { variant: { neighbours } })
      : 0;
  const room = signal(measureRoom());
  const mines = numberInput(shown.mines, 0, () => room.value);
  sides.addEventListener('input', () => (room.value = measureRoom()));
  const accepted = await openDialog({
    title: t().customGame,
    accept: common().play,
    body: [sides, field(t().mines, mines)],
  });
  if (!accepted) return undefined;
  return { rows: rows.valueAsNumber, columns: columns.valueAsNumber, mines: mines.valueAsNumber };
}
