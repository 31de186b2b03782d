/** The import rule: which part of `src` may use which. */

/** Each folder of the engine imports only those before it. */
const ENGINE_LAYERS = [
  'math',
  'text',
  'formats',
  'inline',
  'tokenizers',
  'metrics',
  'word2vec',
  'matching',
  'conflicts',
  'tree',
  'dedupe',
  'index',
  'counterparts',
  'translations',
  'meaning',
  'findings',
  'borrowing',
  'sections',
  'edits',
  'extraction',
  'ignoring',
  'history',
  'sync',
  'semantic',
  'scoring',
];

/** Each of these imports only those before it. All the front ends that run in Node.js stand on them. */
const CORE_LAYERS = ['engine', 'platform', 'documents', 'config', 'git', 'models', 'workspace', 'reports'];

/** The other parts that each remaining part may import. */
const FRONT_ENDS = {
  protocol: ['engine'],
  api: CORE_LAYERS,
  server: [...CORE_LAYERS, 'protocol'],
  mcp: CORE_LAYERS,
  cli: [...CORE_LAYERS, 'server', 'mcp'],
  extension: ['protocol'],
  webview: ['protocol'],
};

/** The rule that a folder of `parent` imports no sibling but the `allowed` ones. */
function importsOnly(parent, folder, allowed) {
  return {
    name: `${folder}-imports`,
    from: { path: `^${parent}/${folder}/` },
    to: { path: `^${parent}/`, pathNot: `^${parent}/(${[folder, ...allowed].join('|')})/` },
  };
}

function layerRules(parent, layers) {
  return layers.map((layer, index) => importsOnly(parent, layer, layers.slice(0, index)));
}

const rules = [
  { name: 'no-circles', from: {}, to: { circular: true } },
  { name: 'resolvable', from: {}, to: { couldNotResolve: true, pathNot: '^vscode$' } },
  { name: 'source-stands-alone', from: { path: '^src/' }, to: { path: '^(scripts|bench|test)/' } },
  ...layerRules('src/engine', ENGINE_LAYERS),
  ...layerRules('src', CORE_LAYERS),
  ...Object.entries(FRONT_ENDS).map(([part, allowed]) => importsOnly('src', part, allowed)),
  { name: 'no-node-builtins', from: { path: '^src/(engine|protocol|webview)/' }, to: { dependencyTypes: ['core'] } },
  {
    name: 'no-language-server-in-core',
    from: { path: `^src/(${CORE_LAYERS.join('|')})/` },
    to: { path: 'node_modules/vscode-language' },
  },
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
