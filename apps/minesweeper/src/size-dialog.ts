import { maxMines, type Size, type View } from '@recreo/minesweeper';
import { common, field, h, numberInput, openDialog, signal } from '@recreo/ui';
import { t } from './words';

/** Larger boards open from files and links, but are no fun to deal by accident. */
const MAX_CUSTOM_SIDE = 100;

/** Asks for a size, starting from that of the board on the screen. */
export async function askForSize(shown: View): Promise<Size | undefined> {
  const side = (length: number) =>
    numberInput(Math.min(length, MAX_CUSTOM_SIDE), 1, MAX_CUSTOM_SIDE);
  const rows = side(shown.rows.length);
  const columns = side(shown.rows[0]!.length);
  const measureRoom = () =>
    rows.validity.valid && columns.validity.valid
      ? maxMines(rows.valueAsNumber, columns.valueAsNumber)
      : 0;
  const room = signal(measureRoom());
  const mines = numberInput(shown.mines, 0, () => room.value);
  const sides = h(
    'div',
    { class: 'pairs', on: { input: () => (room.value = measureRoom()) } },
    field(common().rows, rows),
    field(common().columns, columns),
  );
  const accepted = await openDialog({
    title: t().customGame,
    accept: common().play,
    body: [sides, field(t().mines, mines)],
  });
  if (!accepted) return undefined;
  return { rows: rows.valueAsNumber, columns: columns.valueAsNumber, mines: mines.valueAsNumber };
}
