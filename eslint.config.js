import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['dist', 'out', '.cache', '.vscode-test', 'media']),
  js.configs.recommended,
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
    files: ['{test,assembly}/**/*.ts', '*.ts'],
    extends: [ts.configs.recommended],
  },
);
