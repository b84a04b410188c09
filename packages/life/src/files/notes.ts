import { GameError } from '@recreo/core';
import type { Line } from '@recreo/core/authoring';
import type { Contents } from '../pattern';
import { CONWAY, type World, type WorldReader } from '../rule';
import type { Tree } from '../tree/tree';

const MAX_COMMENTS = 100_000;

/** The most rules that a file may state, and guesses made at one. A wide rule takes milliseconds to read. */
const MAX_RULES = 100;

/** Golly cuts a line at 20,000 bytes, and takes the rest for cells. */
const COMMENT_PIECE = /.{1,4000}/gsu;

/** `#R B36/S23`, or as people also type it, `#Rule: B36/S23`. */
const RULE_LINE = /^#r(?:ules?\b\s*[=:]|ule\b|(?![a-z]{2})\s*[=:]?)(.+)/i;

/** A comment that may be just a rule, such as `Rule: HighLife` or `B36/S23`. */
const RULE_COMMENT = /^rules?\b\s*[=:]?(.+)|^(b\d\S*\/s\S*)$/i;

/** What a file says besides its cells, gathered as it is read. */
export class Notes {
  generation = 0n;
  private name: string | undefined;
  private author: string | undefined;
  private readonly comments: string[] = [];
  private readonly warnings = new Set<string>();
  /** The rule from where the format keeps it, then from a line meant for it, then from a comment. */
  private stated: World | undefined;
  private ruleLine: Line | undefined;
  private mentioned: World | undefined;
  private statements = 0;
  private guesses = 0;

  constructor(private readonly parseRule: WorldReader) {}

  get world(): World | undefined {
    const { stated, ruleLine, mentioned } = this;
    return stated ?? (ruleLine ? this.parseRule(ruleLine.text, ruleLine.number) : mentioned);
  }

  setRule(text: string, line: number): void {
    if (++this.statements > MAX_RULES) {
      throw new GameError('too-large', `The file states more than ${MAX_RULES} rules.`, line);
    }
    this.stated = this.parseRule(text.trim(), line);
  }

  /** The rule that some words spell, if they spell one. Any word could be the name of an unknown rule. */
  worldIn(text: string): World | undefined {
    if (++this.guesses > MAX_RULES) return undefined;
    try {
      const world = this.parseRule(text);
      return world.rule.kind === 'unknown' ? undefined : world;
    } catch {
      return undefined;
    }
  }

  /** Tells the user of something that was dropped or taken for granted. */
  warn(message: string): void {
    this.warnings.add(message);
  }

  /** Takes a comment that means nothing special in its format. A second name is a comment. */
  add({ text, number }: Line): void {
    const [tag = '', name] = /^(#N\s|! ?name:)|^#O\s|^! ?author:/i.exec(text) ?? [];
    const field = name ? 'name' : 'author';
    const rule = RULE_LINE.exec(text)?.[1];
    if (rule) this.ruleLine ??= { text: rule.trim(), number };
    if (tag && !/^#[no]/.test(tag) && !this[field]) this[field] = text.slice(tag.length).trim();
    else this.addComment(text.replace(/^(?:#(?:[CcDNO](?=\s|$)|C)?\s?|! ?)/, ''), number);
  }

  toContents(tree: Tree, frame?: Contents['frame']): Contents {
    const { world, generation, name, author, comments } = this;
    return { tree, frame, world, generation, name, author, comments, warnings: [...this.warnings] };
  }

  private addComment(text: string, line: number): void {
    if (this.comments.push(text) > MAX_COMMENTS) {
      throw new GameError('too-large', `The file has more than ${MAX_COMMENTS} comments.`, line);
    }
    const [, named, bare = named] = RULE_COMMENT.exec(text) ?? [];
    if (bare) this.mentioned ??= this.worldIn(bare);
  }
}

/** Control characters become U+FFFD, since a terminal that shows a file would obey them. */
export const withoutControls = (text: string): string => text.replace(/[^\P{Cc}\t\n]/gu, '\uFFFD');

/** The name, author and comments as lines, each after its format's prefix. */
export function formatNotes(
  { name, author, comments }: Contents,
  prefixes: { readonly name: string; readonly author: string; readonly comment: string },
): string {
  const write = (prefix: string, text: string) => `${withoutControls((prefix + text).trimEnd())}\n`;
  const field = (prefix: string, text?: string) =>
    text ? write(prefix, text.replace(/[\r\n]+/g, ' ')) : '';
  const lines = comments
    .flatMap((comment) => comment.split(/\r\n?|\n/))
    .flatMap((line) => line.match(COMMENT_PIECE) ?? '');
  return (
    field(prefixes.name, name) +
    field(prefixes.author, author) +
    lines.map((line) => write(prefixes.comment, line)).join('')
  );
}

/** The prefixes of RLE and macrocell files. */
export const HASH_PREFIXES = { name: '#N ', author: '#O ', comment: '#C ' };

/** In LifeHistory and LifeSuper this state is a wall, which kills the cells beside it. */
const WALL = 6;

/**
 * Gives the function that turns a state as a file has it into a state of the file's rule. With
 * `hasColors`, a state that the rule lacks is the colour of a live cell, as MCell's are in Golly.
 */
export function stateReader(
  notes: Notes,
  hasColors = false,
): (written: number, line: number) => number {
  const { rule = CONWAY, hasMarks } = notes.world ?? {};
  if (hasMarks) notes.warn('The marks and history were dropped, and only the live cells kept.');
  return (written, line) => {
    if (hasMarks && written === WALL)
      notes.warn('Its grey walls were dropped, so it may run differently.');
    if (hasMarks) return written & 1;
    if (written < rule.states) return written;
    if (hasColors) {
      notes.warn('The colours of the cells were dropped, and each is simply alive.');
      return 1;
    }
    const message = `A cell in state ${written} needs a rule with more than ${rule.states === 2 ? 'two' : rule.states} states, not ${rule.name}.`;
    throw new GameError('unsupported', message, line);
  };
}
