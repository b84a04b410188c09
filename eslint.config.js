import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { gameIds } from './scripts/workspace.js';

const GAMES = gameIds();
const TESTS = ['**/*.{test,fixture}.{ts,tsx}'];

/** Functions whose last bits differ between JavaScript engines, which would break replays. */
const INEXACT_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh hypot cbrt pow exp expm1 log log1p log2 log10';

const IMPURE_GLOBALS =
  'Date Intl WeakRef FinalizationRegistry console crypto document fetch global globalThis performance process self setInterval setTimeout window';

const noReachingAcross = {
  regex: `^(\\.\\./)+((packages|apps)/|[^/.]+/src/)`,
  message: 'Import another package by its name.',
};
const noNode = { regex: '^node:', message: 'This package runs outside Node too.' };
const onlyCore = { regex: '^@recreo/(?!core(/|$))', message: 'Packages import only core.' };
const onlyEngines = {
  regex: `^@recreo/(?!(core|${GAMES.join('|')})(/|$))`,
  message: 'Simulate imports only core and the games.',
};
const onlyEnginesAndClient = {
  regex: `^@recreo/(?!(core|${GAMES.join('|')})(/|$)|net$)`,
  message: 'Elements import only core, the games and the client of net.',
};
const noGames = {
  regex: '^@recreo/(?!(core|elements)(/|$))',
  message: 'What the pages share must not depend on a game.',
};
const noUnpublished = {
  regex: '^@recreo/elements/(shared$|.+/)',
  message: 'A page imports the published entries of elements, and the rest through ui.',
};
const noSiblings = { regex: '^@recreo/', message: 'Core imports no other package.' };

const restrictImports = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: [noReachingAcross, ...patterns] }] },
});

/** Refuses `[a, b] = [x, y]`, with or without `const`, unless it swaps two values. */
const noTupleAssignment = {
  create(context) {
    const textsOf = ({ elements }) =>
      elements.map((node) => node && context.sourceCode.getText(node));
    function check(node, targets, values) {
      if (targets.type !== 'ArrayPattern' || values?.type !== 'ArrayExpression') return;
      if (values.elements.some((value) => value?.type === 'SpreadElement')) return;
      // A target has no `!`, though the same element needs one to be read.
      const read = textsOf(values).reverse().join().replaceAll('!', '');
      const written = textsOf(targets).join().replaceAll('!', '');
      if (targets.elements.length === 2 && read === written) return;
      context.report({ node, message: 'Write one statement for each. A tuple is for a swap.' });
    }
    return {
      AssignmentExpression: (node) => check(node, node.left, node.right),
      VariableDeclarator: (node) => check(node, node.id, node.init?.expression ?? node.init),
    };
  },
};

export default defineConfig(
  globalIgnores([
    '**/{dist,generated,coverage,test-results,reports,.stryker-tmp}/',
    'packages/gym/**/server.mjs',
  ]),
  js.configs.recommended,
  {
    plugins: { recreo: { rules: { 'no-tuple-assignment': noTupleAssignment } } },
    rules: { 'recreo/no-tuple-assignment': 'error' },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['apps/examples/daily-puzzle/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.{ts,tsx}'], extends: [ts.configs.recommended] },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // With `noUncheckedIndexedAccess`, `cells[i]!` is how a loop says that `i` is in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      // The command, the element and the page still share this wording.
      '@typescript-eslint/no-deprecated': ['error', { allow: ['formulaOf'] }],
      eqeqeq: 'error',
    },
  },
  // AssemblyScript has real 64-bit integer literals.
  { files: ['packages/*/assembly/**'], rules: { 'no-loss-of-precision': 'off' } },

  restrictImports(['apps/*/src/**'], noUnpublished),
  restrictImports(['packages/*/src/**'], noNode, onlyCore),
  restrictImports(['packages/elements/src/**'], noNode, onlyEnginesAndClient),
  restrictImports(['packages/net/src/server/**'], onlyCore),
  restrictImports(['packages/simulate/src/**'], onlyEngines),
  restrictImports(['packages/ui/src/**'], noNode, noGames),
  restrictImports(['packages/core/src/**'], noNode, noSiblings),

  {
    files: [`packages/{core,${GAMES.join(',')}}/src/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...IMPURE_GLOBALS.split(' ').map((name) => ({ name, message: 'Engines are pure.' })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Chance comes from the seed.' },
        ...INEXACT_MATH.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: 'It differs between JavaScript engines.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*=?$/]', message: '** differs between JavaScript engines.' },
        { selector: 'ExportNamedDeclaration > [kind="let"]', message: 'No mutable exports.' },
      ],
    },
  },
);
