/** Wraps text in ANSI styles, given as SGR parameters such as `BOLD` or `foreground(203)`. */
export type Paint = (text: string, ...styles: string[]) => string;

export const BOLD = '1';
export const DIM = '2';
export const INVERSE = '7';

/** Text in one of the terminal's 256 colours. */
export const foreground = (color: number): string => `38;5;${color}`;
/** A background in one of the terminal's 256 colours. */
export const background = (color: number): string => `48;5;${color}`;

/** Whether `stream` should get colour: a terminal, unless `NO_COLOR` or `FORCE_COLOR` decides. */
export function wantsColor(stream: { isTTY?: boolean }, env = process.env): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR) return !['0', 'false'].includes(env.FORCE_COLOR);
  return stream.isTTY === true && env.TERM !== 'dumb';
}

const paint: Paint = (text, ...styles) =>
  styles.length === 0 ? text : `\x1b[${styles.join(';')}m${text}\x1b[0m`;

/** Styles for text that is printed to `stream`: all of them, or none if it wants no colour. */
export const paintFor = (stream: { isTTY?: boolean }): Paint =>
  wantsColor(stream) ? paint : (text) => text;

/** Styles for a full screen, which needs bold and inverse for its cursor even without colour. */
export function screenPaint(color: boolean): Paint {
  if (color) return paint;
  return (text, ...styles) => paint(text, ...styles.filter((style) => !/^[34]8;/.test(style)));
}
