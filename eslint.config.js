import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** A line that is one string, perhaps after a key: a message, which stays whole so that it can be searched for. */
const LONE_STRING = /^\s*(?:\w+: )?(['"`])(?:\\.|(?!\1).)*\1[,;:]?$/;

export default defineConfig(
  globalIgnores(['dist', 'out', '.cache', '.vscode-test', 'media']),
  js.configs.recommended,
  {
    // One idea a statement.
    plugins: { '@stylistic': stylistic },
    rules: {
      'no-cond-assign': ['error', 'always'],
      'no-return-assign': ['error', 'always'],
      'no-multi-assign': 'error',
      'no-nested-ternary': 'error',
      // Prettier puts every sequence in parentheses, which the rule would accept.
      'no-sequences': ['error', { allowInParentheses: false }],
      // Prettier leaves long comments and patterns as they are.
      '@stylistic/max-len': ['error', { code: 120, ignoreUrls: true, ignorePattern: LONE_STRING.source }],
    },
  },
  {
    files: ['{src,scripts,bench}/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // An index loop over a typed array is faster than its iterator.
      '@typescript-eslint/prefer-for-of': 'off',
    },
  },
  {
    files: ['src/extension/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'commands', property: 'registerCommand', message: 'Use register-command.ts, which shows failures.' },
      ],
    },
  },
  {
    files: ['{test,assembly}/**/*.ts', '*.ts'],
    extends: [ts.configs.recommended],
  },
);
