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
  regex: '^@fourship/plugin-(?![a-z-]+/contract$)',
  message: "Plugins meet only in slots. The one exception is a plugin's contract.",
};

const WORDS = '/[A-Za-z]{2}/';
const SPOKEN = '/^(aria-(label|description|valuetext|roledescription)|title|placeholder|alt|label)$/';
const WRITTEN = '/^(textContent|innerText|ariaLabel|title|placeholder)$/';
const english = `:matches(Literal[value=${WORDS}], TemplateLiteral:has(> TemplateElement[value.raw=${WORDS}]))`;
/** English that `parent` shows, at once or as one side of a choice. */
const shownBy = (/** @type {string} */ parent) => [
  `${parent} > ${english}`,
  `${parent} > :matches(ConditionalExpression, LogicalExpression) > ${english}`,
];

const CATALOGUE_RULES = [
  ...[
    `JSXText[value=${WORDS}]`,
    `JSXAttribute[name.name=${SPOKEN}] > ${english}`,
    ...shownBy(`JSXAttribute[name.name=${SPOKEN}] > JSXExpressionContainer`),
    ...shownBy(':matches(JSXElement, JSXFragment) > JSXExpressionContainer'),
    ...shownBy(`AssignmentExpression[left.property.name=${WRITTEN}]`),
    ...shownBy('CallExpression:matches([callee.name="notify"], [callee.property.name="notify"])'),
  ].map((selector) => ({ selector, message: "A player reads this, so it goes through the kit's t()." })),
  {
    selector: 'CallExpression[callee.name=/^(t|tIn|msg|refusal)$/] > :matches(TemplateLiteral, BinaryExpression)',
    message: 'A message is one whole sentence, with {placeholders}, so that it can be translated.',
  },
];

/**
 * Keeps an entry's code from importing code that runs somewhere else.
 * @param {string} entry
 * @returns {import('eslint').Linter.Config}
 */
function entryRules(entry) {
  const foreign = ENTRIES.filter((other) => other !== 'sim' && other !== entry).join('|');
  // Art is plain data, and the console draws rows' icons from it.
  const art = entry === 'console' ? '(?!view/(art/|shapes$))' : '';
  const patterns = [
    otherPlugins,
    {
      regex: `^(@fourship/(core|kit)|(\\.\\./)*\\.\\.)/${art}(${foreign})(/|$)`,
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
    // One program for the whole tree: one for each package takes five times as long.
    languageOptions: { parserOptions: { project: 'tsconfig.json', tsconfigRootDir: import.meta.dirname } },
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
            { sourceTag: 'type:kit', onlyDependOnLibsWithTags: ['type:core'] },
            { sourceTag: 'type:game', onlyDependOnLibsWithTags: ['type:core', 'type:kit'] },
            {
              sourceTag: 'type:plugin',
              onlyDependOnLibsWithTags: ['type:core', 'type:kit', 'type:game', 'has:contract'],
            },
            { sourceTag: 'type:project', onlyDependOnLibsWithTags: ['type:core', 'type:kit'] },
            {
              sourceTag: 'type:build',
              onlyDependOnLibsWithTags: ['type:core', 'type:kit', 'type:project', 'type:app'],
            },
            { sourceTag: 'type:app', onlyDependOnLibsWithTags: ['type:core', 'type:kit', 'type:project'] },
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
        {
          selector: 'CallExpression:matches([callee.name="revision"], [callee.property.name="revision"])',
          message: "Name the change in the plugin's defineChanges table, and ask that.",
        },
      ],
    },
  },
  { files: ['packages/kit/src/sim/changes.ts'], rules: { 'no-restricted-syntax': 'off' } },
  {
    files: ['apps/game/src/**', '{packages,examples}/*/src/view/**'],
    ignores: TESTS,
    rules: { 'no-restricted-syntax': ['error', ...CATALOGUE_RULES] },
  },
  {
    files: ['{packages,examples}/**/*.{test,fixture}.{ts,tsx}'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '/apps/', message: "Use the kit's test hosts." }] }],
    },
  },
  // Released names are kept working here, and used nowhere else.
  { files: ['**/compat.ts'], rules: { '@typescript-eslint/no-deprecated': 'off' } },
  // Words are for people, and never reach a run's state.
  { files: ['packages/kit/src/sim/messages.ts'], rules: { 'no-restricted-globals': 'off' } },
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
