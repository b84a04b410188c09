const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BASE = 64;

/** Fumen wraps itself with question marks, and forums add invisible places to break a line. */
const PADDING = /[?\u00ad\u200b]/;
const LINE_BREAK = / *\n\s*/y;
const ESCAPE = /%[0-7][\da-f]/iy;

/** Thrown where the digits stop making sense, which may be just where the fumen ends. */
export class UnreadableDigits extends Error {}

/** Reads the base-64 numbers of a fumen out of the text that it was pasted in. */
export class Digits {
  /** `space` is what a space within a line stands for: a `+` that a link turned into one, or nothing. */
  constructor(
    readonly text: string,
    public at: number,
    private readonly space: '+' | '',
  ) {}

  /** A number of `length` digits, the least significant first, which must be below `bound`. */
  read(length: number, bound = Infinity): number {
    let value = 0;
    for (let i = 0, weight = 1; i < length; i++, weight *= BASE) value += weight * this.digit();
    if (value >= bound) throw new UnreadableDigits();
    return value;
  }

  /** Whether the digits pause here: at a space, a line's end or a character that is not a digit. */
  atBreak(): boolean {
    const { at } = this;
    let character = this.character();
    while (PADDING.test(character)) character = this.character();
    this.at = at;
    return character === '' || !ALPHABET.includes(character);
  }

  private digit(): number {
    for (;;) {
      const { at } = this;
      const character = this.character();
      const value = character === '' ? -1 : ALPHABET.indexOf(character);
      if (value >= 0) return value;
      if (this.space === '+' && /[ \n]/.test(character)) {
        LINE_BREAK.lastIndex = at;
        if (LINE_BREAK.test(this.text)) this.at = LINE_BREAK.lastIndex;
        else if (character === ' ') return ALPHABET.indexOf('+');
      } else if (!PADDING.test(character) && !/\s/.test(character)) {
        this.at = at;
        throw new UnreadableDigits();
      }
    }
  }

  /** The next character, which a link may have escaped, or '' at the end. */
  private character(): string {
    const character = this.text.charAt(this.at++);
    if (character !== '%') return character;
    ESCAPE.lastIndex = this.at - 1;
    const escaped = ESCAPE.exec(this.text);
    if (!escaped) return character;
    this.at = ESCAPE.lastIndex;
    return decodeURIComponent(escaped[0]);
  }
}
