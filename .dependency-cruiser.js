/** The import rule: which part of `src` may use which. */

/** Each folder of the engine imports only those before it. */
const ENGINE_LAYERS = [
  'math',
  'text',
  'formats',
  'tokenizers',
  'features',
  'metrics',
  'vectors',
  'compare',
  'duplicates',
  'fixes',
  'semantic',
  'comparison',
];

/** The other parts that each part may import. */
const PARTS = {
  engine: [],
  // It names the engine's types and the few functions that a view needs for them.
  protocol: ['engine'],
  library: ['workspace', 'engine'],
  workspace: ['engine'],
  server: ['workspace', 'engine', 'protocol'],
  cli: ['workspace', 'engine', 'server'],
  extension: ['protocol'],
  webview: ['protocol'],
};

const rules = [
  { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
  { name: 'resolvable', from: {}, to: { couldNotResolve: true, pathNot: '^vscode$' } },
  ...Object.entries(PARTS).map(([part, allowed]) => ({
    name: `${part}-imports`,
    from: { path: `^src/${part}/` },
    to: { path: '^(src|scripts|bench|test)/', pathNot: `^src/(${[part, ...allowed].join('|')})/` },
  })),
  ...ENGINE_LAYERS.map((layer, index) => ({
    name: `engine-${layer}-imports`,
    from: { path: `^src/engine/${layer}/` },
    to: { path: '^src/engine/', pathNot: `^src/engine/(${ENGINE_LAYERS.slice(0, index + 1).join('|')})/` },
  })),
  { name: 'no-node-builtins', from: { path: '^src/(engine|protocol|webview)/' }, to: { dependencyTypes: ['core'] } },
  { name: 'no-lsp', from: { path: '^src/(engine|workspace)/' }, to: { path: 'node_modules/vscode-' } },
  {
    name: 'vscode-only-in-extension',
    from: { pathNot: '^src/extension/' },
    to: { path: '^vscode$|node_modules/(@types/vscode|vscode-languageclient)/' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
