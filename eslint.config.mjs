import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/*.fixture.ts', 'e2e/**'];
const ENTRIES = ['sim', 'view', 'console', 'server'];

// prettier-ignore
const UNPORTABLE_MATHS = ['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'sinh', 'cosh', 'tanh', 'asinh',
  'acosh', 'atanh', 'exp', 'expm1', 'log', 'log2', 'log10', 'log1p', 'pow', 'cbrt', 'hypot', 'random'];

const otherPlugins = {
  regex: '^@fourship/plugin-(?!survival/contract$)',
  message: "Plugins meet only in slots. The one exception is survival's contract.",
};

/**
 * Keeps an entry's code from importing code that runs somewhere else.
 * @param {string} entry
 * @returns {import('eslint').Linter.Config}
 */
function entryRules(entry) {
  const foreign = ENTRIES.filter((other) => other !== 'sim' && other !== entry).join('|');
  const patterns = [
    otherPlugins,
    {
      regex: `^(@fourship/core|(\\.\\./)*\\.\\.)/(${foreign})(/|$)`,
      message: `This does not run where ${entry} does.`,
    },
  ];
  if (entry !== 'server') patterns.push({ regex: '^node:', message: 'Only server code runs on Node alone.' });
  if (entry === 'sim') patterns.push({ regex: '^(@babylonjs|preact)', message: 'The simulation draws nothing.' });
  return {
    files: [`{packages,examples}/*/src/${entry === 'sim' ? '{sim,contract}' : entry}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['**/dist', '**/node_modules', '.nx', '.data', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-meaningless-void-operator': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['{packages,apps,examples}/**'],
    ignores: TESTS,
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          allowCircularSelfDependency: false,
          depConstraints: [
            { sourceTag: 'type:core', onlyDependOnLibsWithTags: [] },
            { sourceTag: 'type:game', onlyDependOnLibsWithTags: ['type:core'] },
            { sourceTag: 'type:plugin', onlyDependOnLibsWithTags: ['type:core', 'type:game'] },
            { sourceTag: 'type:app', onlyDependOnLibsWithTags: ['type:core'] },
          ],
        },
      ],
    },
  },
  ENTRIES.map(entryRules),
  {
    files: ['{packages,examples}/*/src/{sim,contract}/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        ...UNPORTABLE_MATHS.map((property) => ({
          object: 'Math',
          property,
          message: "It differs between engines or runs. Use core's maths, or a declared stream.",
        })),
        { property: 'localeCompare', message: "It differs between machines. Use core's compareText." },
      ],
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'Intl', 'globalThis'],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*=?$/]', message: "It differs between engines. Multiply, or use core's pow." },
        { selector: 'Program > VariableDeclaration[kind="let"]', message: 'State must be declared in a slice.' },
      ],
    },
  },
  {
    files: [...TESTS, '**/*.{mjs,js}'],
    extends: [typescript.configs.disableTypeChecked],
    languageOptions: { globals: globals.node },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
