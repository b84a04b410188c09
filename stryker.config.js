// Mutation testing of one game's rules: `node scripts/mutate.js samegame`.
// `mutate` names the files that hold the rules, and `tests` the quick tests that should guard them.
const RULES = {
  samegame: {
    mutate: '{blocks,board,collapse,deal,flood,initialize,scoring,transition,view}',
    tests: '{blocks,deal,initialize,scoring,transition,engine}',
  },

  tetris: {
    mutate:
      '{board,deal,gravity,initialize,key-repeat,kicks,lock,movement,scoring,spawn,transition,view}',
    tests: '{gravity,initialize,key-repeat,known-cases,movement,scoring,transition}',
  },

  minesweeper: {
    mutate: '{board,deal,draft,initialize,reveal,three-bv,transition,view}',
    tests: '{initialize,three-bv,transition}',
  },

  arkanoid: {
    mutate:
      '{activate,balls,bricks,capsules,collision,effects,grid,laser,paddle,progress,transition,velocity}',
    tests: '{capsules,collision,grid,initialize,paddle,power-ups,lbreakout-bonuses,transition}',
  },

  life: {
    mutate: '{initialize,transition,grid/soup}',
    tests: '{initialize,transition}',
  },
};

const game = process.env.GAME;
const rules = RULES[game];
if (!rules) throw new Error(`Name a game: ${Object.keys(RULES).join(', ')}.`);
const source = `packages/${game}/src`;

export default {
  mutate: [`${source}/${rules.mutate}.ts`, '!**/*.{test,fixture}.ts'],
  testFiles: [`${source}/${rules.tests}.test.ts`],
  testRunner: 'vitest',
  plugins: ['@stryker-mutator/vitest-runner'],
  vitest: { configFile: 'vitest.config.js', related: false },
  // Messages may be reworded, and a table at the top of a module would need a restart a mutant.
  mutator: { excludedMutations: ['StringLiteral'] },
  ignoreStatic: true,
  ignorePatterns: ['/apps', '/docs', 'dist'],
  timeoutMS: 1500,
  reporters: ['progress-append-only', 'clear-text'],
  clearTextReporter: { logTests: false, reportTests: false, allowColor: false },
};
