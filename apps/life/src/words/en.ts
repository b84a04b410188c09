import { LABELS } from '@recreo/elements/life-extended';
import { MAX_UNFINISHED } from '@recreo/ui';
import { describeUniverse, formatCount, type Described } from './phrases';

const SHAPES = {
  klein: 'Klein bottle',
  cross: 'Cross-surface',
  sphere: 'Sphere',
  shifted: 'Shifted torus',
  tube: 'Tube',
  strip: 'Strip',
};

const EDGES = { dead: 'Dead edges', wrapping: 'Wrapping', endless: 'Endless', ...SHAPES };

export const en = {
  title: 'Game of Life',
  steps: 'Views',
  views: {
    universe: 'Universe',
    seed: 'Seed',
    play: 'Game',
    saved: 'Saved',
  },
  universe: (universe: Described) => describeUniverse(universe, EDGES),
  classics: {
    glider: 'Glider',
    spaceship: 'Spaceship',
    pulsar: 'Pulsar',
    pentadecathlon: 'Pentadecathlon',
    rPentomino: 'R-pentomino',
    acorn: 'Acorn',
    diehard: 'Diehard',
    gosperGun: 'Glider gun',
  },
  labels: {
    ...LABELS,
    editBoard: 'The seed. Move with the arrows, and mark or clear a cell with Space.',
  },
  badLink: 'This link does not describe a game.',
  noSuchSeed: 'That game is not saved in this browser.',

  makeUniverse: 'Make a universe',
  width: 'Width',
  height: 'Height',
  edges: 'Edges',
  edgeNames: {
    dead: 'Dead',
    wrapping: 'Wrapping',
    endless: 'Endless',
    other: 'Other',
  },
  shape: 'Shape',
  shapeNames: SHAPES,
  edgeMeanings: {
    dead: 'Nothing lives beyond the edges.',
    wrapping: 'What leaves by one edge comes in by the other.',
    endless: 'No edges: the size only marks where you start.',
    klein: 'One pair of edges wraps, and the other wraps with a twist.',
    cross: 'Both pairs of edges wrap with a twist.',
    sphere:
      'The top is joined to the left, and the bottom to the right. It is as high as it is wide.',
    shifted: 'The edges wrap, and one pair is moved along.',
    tube: 'Endless in one direction, and wrapping in the other.',
    strip: 'Endless in one direction, between two dead edges.',
  },
  rule: 'Rule',
  notation: 'B/S notation',
  ruleNames: { Life: 'Conway', other: 'Another…' } as Partial<Record<string, string>>,
  ruleMeaning: {
    counts(birth: string, survival: string) {
      const born = birth ? `is born with ${birth} neighbours` : 'is never born';
      return `A cell ${born} ${survival ? `and survives with ${survival}` : 'and never survives'}.`;
    },
    byArrangement:
      'A cell’s fate depends on where its live neighbours are, and not only on how many.',
    neighborhoods: {
      H: 'Each cell has six neighbours, as on a grid of hexagons.',
      V: 'Only the four cells that share its sides are neighbours.',
    },
    range: (range: string) =>
      `A cell’s fate depends on how many live cells there are in a neighbourhood of range ${range}.`,
    wolfram: 'Each row is born from the three cells above it, and then stays.',
    table: 'Each cell follows the table in the rule’s file.',
    WireWorld:
      'An electron’s head (1) becomes a tail (2), a tail becomes wire (3), and wire becomes a head beside one or two heads.',
    'Langtons-Ant':
      'An ant (2 to 9) turns right on a dead cell and left on a live one, flips it and steps forward.',
    dying: (count: number) =>
      `A dying cell fades for ${count} ${count === 1 ? 'generation' : 'generations'}.`,
  },
  badRule: 'This rule cannot be used.',
  missingRule: 'A rule file is needed',
  needsRule: (name: string) => `The rule ${name} is not built in. It needs its file, ${name}.rule.`,
  openRuleFile: 'Open the rule file',
  otherRule: (name: string) => `That file defines another rule, ${name}.`,
  notRuleFile: 'That could not be read as a rule file.',
  ruleOpened: (name: string) => `The universe now follows the rule ${name}.`,
  keepCells: 'Keep the marked cells',
  doesNotFit: 'The marked cells do not fit. Make the universe larger, or do not keep them.',
  markCells: 'Mark the cells',
  soup: 'Random soup',
  watchClassic: 'Or watch a classic',
  playPreview: 'Run the preview',
  pausePreview: 'Stop the preview',

  drawHint: 'Click or drag to mark the live cells',
  tool: 'Tool',
  tools: {
    draw: 'Draw',
    stamp: 'Stamp',
    move: 'Move',
  },
  clear: 'Clear all',
  startFromClassic: 'Start from a classic',
  chooseStamp: 'Choose the stamp',
  fill: 'Fill at random',
  density: 'Share of live cells',
  paste: 'Paste a pattern',
  patternText: 'The pattern’s text',
  formats:
    'RLE, plaintext, Life 1.05, Life 1.06, macrocell, MCell or an apgcode, or one of Golly’s rule files. You can also drop a file on the page.',
  use: 'Use it',
  notPattern: 'That text could not be read as a pattern.',
  universeChanged: (universe: string) => `To suit the pattern, the universe is now: ${universe}`,
  preview: 'A sample of life in this universe',
  readWithChanges: 'The pattern was not opened quite as it was written.',
  opening: (name: string) => `Opening ${name}…`,
  outgrows: 'This pattern outgrows its universe, and the edges will spoil it.',
  makeEndless: 'Make it endless',
  unsavedDrawings: 'Unsaved drawings',
  droppedDrawing: (date: string) =>
    `The list keeps ${MAX_UNFINISHED} unsaved drawings, so the oldest, of ${date}, was dropped.`,
  changedElsewhere:
    'This game has been saved in another tab since you began to edit it. Those changes would be lost.',
  warnings: {} as Record<string, string>,
  kinds: {
    stillLife: (() => 'a still life') as (period: number) => string,
    oscillator: (period: number) => `an oscillator of period ${period}`,
    spaceship: (period: number) => `a spaceship of period ${period}`,
    gun: (period: number) => `a gun of period ${period}`,
    puffer: (period: number) => `a puffer of period ${period}`,
  },
  objectNames: {} as Partial<Record<string, string>>,
  tryIt: 'Try it',

  name: 'Name',
  badName: (most: number) => `Give it a name of 1 to ${most} characters.`,
  save: 'Save',
  saveSeed: 'Save the seed',
  saveAndPlay: 'Save and play',
  replace: 'Replace',
  replaceTitle: (name: string) => `Replace “${name}”?`,
  replaceWarning: 'A saved game already has this name. Its seed would be lost.',
  saved: (name: string) => `“${name}” is saved.`,
  notSaved: (name: string) => `“${name}” could not be saved.`,
  keeping: {
    both: 'Kept in a cookie and in this browser’s storage.',
    storage: 'Kept in this browser’s storage only: cookies are full or not available here.',
    tooLarge: 'Too large for a cookie, so it is kept whole in this browser’s storage.',
    cookie: 'Kept in a cookie only: this browser’s storage is full or blocked.',
    nowhere:
      'Neither a cookie nor this browser’s storage could take it. Export it, or it will be lost when you close or reload the page.',
  },
  keptIn: {
    both: 'Cookie and storage',
    storage: 'Storage only',
    tooLarge: 'Storage only: too large for a cookie',
    cookie: 'Cookie only',
    nowhere: 'Not saved: export it',
  },

  population: 'Population',
  peak: (count: string) => `Peak ${count}`,
  chart: (peak: string) => `The population over the generations. Its peak is ${peak}.`,
  remains: {
    title: 'What is left?',
    running: (generation: string) => `Waiting for it to settle. Generation ${generation}…`,
    summary: (objects: number, kinds: number) =>
      objects === 1
        ? 'It leaves one object.'
        : `It leaves ${formatCount(objects)} objects of ${kinds === 1 ? 'one kind' : `${formatCount(kinds)} kinds`}.`,
    commonest: (kinds: number) => `These are the ${kinds} commonest.`,
    nothing: 'Nothing is left.',
    unsettled: 'It does not settle within 100,000 generations, or it grows too large.',
    unsupported:
      'Objects can be counted only under a rule of two states and eight neighbours, on the plane, on a torus or between dead edges.',
    tooLarge: 'This pattern is too large to count.',
    growing: 'a gun or a puffer',
    unnamed: 'too large to name, or held up by an edge',
  },
  runs: (runs: number) => (runs === 1 ? 'Run once' : `Run ${formatCount(runs)} times`),
  unsaved: 'Not saved',
  untitled: 'Untitled seed',
  exportSeed: 'Export the seed',
  cannotRun: 'This universe cannot go on.',
  noReplays: 'Only a universe with edges all round has replays.',
  longReplay: 'This replay is so long that a verifier will need more than its usual budget.',

  savedCount: (count: number) => `${formatCount(count)} saved ${count === 1 ? 'game' : 'games'}`,
  noneSaved:
    'Make a universe, mark some cells and give them a name. The game will wait for you here.',
  search: 'Search by name',
  noneFound: 'No saved game has that in its name.',
  edit: 'Edit',
  rename: 'Rename',
  export: 'Export',
  delete: 'Delete',
  deleteTitle: (name: string) => `Delete “${name}”?`,
  deleteWarning: 'This cannot be undone.',

  help: [
    'Every cell changes at once, by its eight neighbours. Under John Conway’s rule, a dead cell with three live neighbours is born, and a live one with two or three survives. All others die.',
    'Make a universe, mark the cells that are alive at the start, which are its seed, and watch. A cell that has just been born is brighter, and one that has died leaves a fading trail.',
    'Drag to move, and pinch or turn the wheel to zoom. While drawing, move with two fingers or the right button. Reloading the page starts the game again from its seed.',
  ],
  flipCell: 'Mark or clear a cell; hold it to draw with the arrows',
  playOrPause: 'Play or pause',
  zoom: 'Zoom in and out',
};
