import { COLORS, DIFFICULTIES } from '@recreo/samegame';
import { BOLD, DIM, INVERSE } from '../../common/color';
import { tileStyles } from './board';
import { center, spaces, spread, wrap, type Area } from './layout';
import type { Messages } from './messages';
import { MENU, type Menu } from './model';

const LINE_WIDTH = 32;
const LOGO_COLORS = 4;

/** The start screen. The logo is left out of a window too low for it. */
export function drawMenu(text: Messages, { choice }: Menu, area: Area): string[] {
  const { paint, columns } = area;
  const choices = MENU.map((entry, i) => {
    const size = entry === 'load' ? undefined : DIFFICULTIES[entry];
    const label = ` ${i === choice ? '›' : ' '} ${i + 1}  ${text.menu[entry]}`;
    const line = spread(label, size ? `${size.rows} × ${size.columns}  ` : '', LINE_WIDTH);
    return i === choice ? paint(line, INVERSE, BOLD) : line;
  });
  const tagline = wrap(text.tagline, columns).flatMap((line) =>
    center([paint(line, DIM)], columns),
  );
  const whole = [
    ...center(logo(text.name, area), columns),
    '',
    ...tagline,
    '',
    ...center(choices, columns),
  ];
  return whole.length <= area.rows ? whole : center(choices, columns);
}

/** The game's name, a letter to a tile. */
function logo(name: string, { paint, columns }: Area): string[] {
  const letters = Array.from(name.toUpperCase());
  const margin = spaces(columns >= 7 * letters.length ? 3 : 1);
  const row = (faces: string[]) =>
    faces
      .map((face, i) =>
        paint(margin + face + margin, ...tileStyles(COLORS.charAt(i % LOGO_COLORS), false), BOLD),
      )
      .join('');
  const blank = row(letters.map(() => ' '));
  return [blank, row(letters), blank];
}
