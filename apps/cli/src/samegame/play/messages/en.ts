/** Every text of the game. The other languages must have the same shape. */
export const en = {
  name: 'SameGame',
  tagline: 'Clear the board, one block of a colour at a time.',
  menu: { easy: 'Easy', medium: 'Medium', hard: 'Hard', load: 'Load a game…' },
  status: { row: 'Row', column: 'Column', block: 'Block', points: 'Points', score: 'Score' },
  seed: (seed: string) => `seed ${seed}`,
  won: (score: number) => `You win! The board is clear, and your score is ${score}.`,
  lost: (score: number) => `You lose: no blocks are left. Your score is ${score}.`,
  farewell: (score: number) => `Score: ${score}`,
  tooSmall: 'Enlarge the window',

  noBlock: 'A block needs two or more tiles.',
  removed: (tiles: number, points: number) => `${tiles} tiles removed: +${points}`,
  nothingToUndo: 'There is nothing to undo.',
  nothingToRedo: 'There is nothing to redo.',
  thinking: 'Thinking…',
  hint: (score: number) => `Try this block: it can lead to a score of ${score}.`,
  noHint: 'This board is too large for a hint.',

  prompts: {
    load: 'Load from',
    saveState: 'Save the state as',
    saveHistory: 'Save the history as',
  },
  overwrite: (path: string) => `${path} already exists. Replace it? (y/n)`,
  yes: 'y',
  saved: (path: string) => `Saved ${path}.`,
  loaded: (path: string) => `Loaded ${path}.`,
  missing: (path: string) => `There is no file called ${path}.`,
  notSaved: 'Nothing was saved.',
  notLoaded: 'Nothing was loaded.',

  positions: {
    found: 'The block as found (row, column)',
    sorted: 'The block sorted (row, column)',
  },
  emptyCell: 'This cell is empty.',
  help: 'Help',
  rules:
    'A block is two or more touching tiles of one colour. Removing n tiles scores (n − 2)², and emptying the board 1000 more. Tiles fall, and empty columns close to the left.',
  /** What each key does, for the help. */
  keys: {
    move: 'Move the cursor',
    leap: 'Move further, on a large board',
    remove: 'Remove the block (Space too)',
    removeLargest: 'Remove the largest block',
    positions: "List the block's positions: as found, sorted",
    undoRedo: 'Undo, redo',
    hint: 'Hint',
    files: 'Save the state, load a game',
    history: 'Save the history',
    newGame: 'New game',
    help: 'This help',
    quit: 'Quit',
  },
  /** The same in a word, for the foot of the screen. */
  verbs: {
    choose: 'choose',
    accept: 'accept',
    back: 'back',
    scroll: 'scroll',
    remove: 'remove',
    undo: 'undo',
    hint: 'hint',
    save: 'save',
    newGame: 'new game',
    help: 'help',
    quit: 'quit',
  },
};

export type Messages = typeof en;
