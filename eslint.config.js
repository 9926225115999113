import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/target/', 'server/web/vendor/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', 'no-shadow': 'error' } },
  { ignores: ['server/web/**'], languageOptions: { globals: globals.node } },
  { files: ['server/web/**', 'browser-tests/**'], languageOptions: { globals: globals.browser } },
];
