import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const ban = (message, ...group) => ({ message, group });
const idb = ban('Only storage/ talks to IndexedDB.', 'idb');
const browser = ban(
  'Rules and statecharts know nothing of screens, storage or the browser.',
  ...['svelte', 'svelte/*', '$app/*', '*.svelte', '**/screens/*', '**/arena/*'],
  ...['**/ui/*', '**/storage/*', '**/platform/*', '**/pages/*'],
);
const statecharts = ban('Rules know nothing of statecharts.', 'xstate', '**/*machine');
const pages = ban('Only routes mount pages.', '**/pages/*', '**/routes/*');
const anyGame = ban('Shared code knows no game.', '**/games/*');
const otherGames = (game) => ({
  message: 'Neither game imports the other.',
  regex: `games/(?!${game}/)|\\.\\./(?!${game}/)(hoops|rpssl)/`,
});

const layer = (files, ...patterns) => ({
  files,
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

/** A folder of plain rules, with statecharts over them and screens over those. */
const layersOf = (folder, neighbours) => [
  layer([`${folder}/**`], idb, neighbours, browser, statecharts),
  layer([`${folder}/**/*machine.ts`], idb, neighbours, browser),
  layer([`${folder}/**/{screens,arena}/**`], idb, neighbours, pages),
];

export default ts.config(
  { ignores: ['build/', '.svelte-kit/', 'test-results/'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // Addresses are resolved once, in platform/address.ts.
    rules: { 'svelte/no-navigation-without-resolve': 'off' },
  },
  {
    files: ['src/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a Random as an argument.' },
      ],
    },
  },
  { files: ['src/routes/**'], rules: { 'max-lines': ['error', 29] } },
  layer(['src/**'], idb),
  layer(['src/lib/{core,records}/**'], idb, anyGame, browser, statecharts),
  layer(['src/lib/{ui,platform}/**'], idb, anyGame, pages),
  layer(['src/lib/storage/**'], pages, ban('Storage draws nothing.', '**/ui/*', '**/screens/*')),
  ...layersOf('src/lib/lineup', anyGame),
  ...layersOf('src/lib/games/hoops', otherGames('hoops')),
  ...layersOf('src/lib/games/rpssl', otherGames('rpssl')),
  {
    files: ['src/lib/{core,records,games,lineup}/**/*.ts'],
    ignores: ['**/{screens,arena}/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'localStorage'],
    },
  },
);
