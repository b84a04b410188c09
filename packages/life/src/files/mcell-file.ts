// The files of Mirek's Cellebration, in which most Generations patterns are kept. They are read and
// not written. Every line begins with a keyword, and those that begin `#L` hold runs as in RLE.
import { GameError } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import type { Contents } from '../pattern';
import { CONWAY } from '../rule';
import { cutShort, invalidFile, trimLines, type Outline } from '../text';
import { translate } from '../tree/edit';
import type { Notes } from './notes';
import { Runs } from './rle-runs';

/** WireWorld as a table of MCell's own, without the commas: for each state, the next by count. */
const WIREWORLD = /^10{12}2{9}03{9}03113{6}0?$/;

/**
 * Reads an MCell file of Life, Generations, Larger than Life or WireWorld, or one with a `#GOLLY`
 * line, which gives Golly a rule in place of the game and rule that follow it.
 */
export function readMCell({ head, body }: Outline, notes: Notes, maxTiles?: number): Contents {
  let rule = CONWAY.name;
  let ruleKeyword: string | undefined;
  let otherGame: GameError | undefined;
  let table = '';
  let board = '';
  let surface = 'P';
  let lastLine = 0;
  let runs: Runs | undefined;
  for (const line of head) notes.add(line);

  for (const { text, number } of trimLines(body)) {
    const [word = ''] = text.split(/\s/, 1);
    const keyword = word.toUpperCase();
    const value = text.slice(word.length).trim();
    lastLine = number;
    if (otherGame && ruleKeyword !== '#GOLLY' && !runs) {
      if (keyword === '#RULE') {
        table += value.replaceAll(',', '');
        continue;
      }
      if (keyword === '#L' && !WIREWORLD.test(table)) throw otherGame;
      if (keyword === '#L') notes.setRule((rule = 'WireWorld'), number);
    }
    switch (keyword) {
      case '#GAME':
        if (!/^(?:life|generations|larger than life)$/i.test(value))
          otherGame ??= refuseGame(value, number);
        break;
      case '#GOLLY':
      case '#RULE':
        ruleKeyword ??= keyword;
        if (keyword === ruleKeyword) notes.setRule((rule = value), number);
        else if (keyword === '#GOLLY')
          notes.warn('As in Golly, #RULE was taken, since #GOLLY follows it.');
        break;
      case '#BOARD':
        board = value.replace(/x/i, ',');
        break;
      case '#WRAP':
        surface = value === '0' ? 'P' : 'T';
        break;
      case '#D':
        notes.add({ text, number });
        break;
      case '#L':
        if (!runs && board) notes.setRule(`${rule.replace(/:.*/, '')}:${surface}${board}`, number);
        (runs ??= new Runs(notes, maxTiles, 'mcell')).read({ text: value, number });
        break;
      default:
        // Other keywords set the speed and the colours.
        if (keyword.startsWith('#')) break;
        throw invalidFile(`Expected a keyword such as #L, not ${show(text)}.`, number);
    }
  }
  if (!runs) throw otherGame ?? cutShort('There is no #L line of cells', lastLine);
  const { tree, width, height } = runs.finish();
  const grid = notes.world?.surface;
  if (!grid) return notes.toContents(tree, { width, height });
  // MCell rounds the margin before a pattern up.
  const start = (side: number, size: number) =>
    BigInt(Math.ceil((side - size) / 2) - Math.floor(side / 2));
  const corner = { x: start(grid.width, width), y: start(grid.height, height) };
  return notes.toContents(translate(tree, corner));
}

const refuseGame = (game: string, line: number) =>
  new GameError('unsupported', `MCell's game ${show(game)} is not supported.`, line);
