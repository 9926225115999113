import js from '@eslint/js';
import globals from 'globals';

/** These have no DOM, socket, storage or clock. */
const PURE = ['server/web/model/**', 'server/web/race/**'];

export default [
  { ignores: ['**/target/', 'server/web/vendor/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', 'no-shadow': 'error' } },
  { ignores: ['server/web/**'], languageOptions: { globals: globals.node } },
  { files: ['server/web/**', 'browser-tests/**'], ignores: PURE, languageOptions: { globals: globals.browser } },
  {
    files: PURE,
    languageOptions: { globals: { crypto: 'readonly', structuredClone: 'readonly' } },
    rules: { 'no-restricted-globals': ['error', 'Date'], 'no-restricted-imports': ['error', { patterns: ['../net/*', '../ui/*'] }] },
  },
];
