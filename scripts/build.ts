/** Bundles the extension, the CLI with its language server, the library and the panel, and compiles the kernel. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { thirdPartyNotices } from './notices';
import { copyOnnxRuntime, NATIVE_ENTRY } from './onnxruntime';

const isDebug = process.argv.includes('--debug');
const common: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  charset: 'utf8',
  logLevel: 'warning',
  metafile: true,
  minify: !isDebug,
  sourcemap: isDebug,
  // The UMD builds of some libraries hide their imports from the bundler.
  mainFields: ['module', 'main'],
};

/** Changes with any source file or dependency, so that no build takes another's parsed documents from the cache. */
function buildId(): string {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.ts'));
  const hash = createHash('sha256').update(readFileSync('package-lock.json'));
  for (const path of sources.sort()) hash.update(readFileSync(join('src', path)));
  return hash.digest('hex');
}

const programs: BuildOptions = {
  ...common,
  entryPoints: {
    cli: 'src/cli/main.ts',
    model: 'src/models/main.ts',
    trainer: 'src/models/vectors/trainer.ts',
    encoder: 'src/models/sentence/encoder-thread.ts',
    extractor: 'src/documents/extraction/process/main.ts',
    extracting: 'src/documents/extraction/process/thread.ts',
    linker: 'src/workspace/linking-thread.ts',
    index: 'src/api/index.ts',
  },
  outdir: 'dist',
  define: { 'process.env.DUPLENS_BUILD_ID': JSON.stringify(buildId()) },
  alias: { 'onnxruntime-node': NATIVE_ENTRY },
  external: [NATIVE_ENTRY],
  format: 'esm',
  // Chunks keep a short command from loading what only another one needs.
  splitting: true,
  // They lie beside the entry points, so that any of them finds the others by the same relative path.
  chunkNames: '[name]-[hash]',
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
};

const nativeRuntime: BuildOptions = {
  ...common,
  // Node.js could not tell the names from the package's own entry point, once it is bundled.
  stdin: { contents: "export { InferenceSession, Tensor } from 'onnxruntime-node';", resolveDir: '.' },
  outfile: join('dist', NATIVE_ENTRY),
  format: 'cjs',
  external: ['*.node'],
};

const extension: BuildOptions = {
  ...common,
  entryPoints: ['src/extension/main.ts'],
  outfile: 'dist/extension.cjs',
  format: 'cjs',
  external: ['vscode'],
};

const panel: BuildOptions = {
  ...common,
  platform: 'browser',
  target: 'es2022',
  mainFields: undefined,
  entryPoints: ['src/webview/main.tsx'],
  outfile: 'media/panel.js',
};

/** In WebAssembly's pages of 64 KiB, which makes 2 GiB. */
const KERNEL_MEMORY_LIMIT = 32_768;

function compileKernel(): void {
  const compiler = 'node_modules/assemblyscript/bin/asc.js';
  const files = ['assembly/kernel.ts', '-o', 'dist/kernel.wasm'];
  const speed = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd,threads'];
  const memory = [
    '--importMemory',
    '--sharedMemory',
    '--initialMemory',
    '1',
    '--maximumMemory',
    `${KERNEL_MEMORY_LIMIT}`,
  ];
  // As a process, since the compiler's types would redefine JavaScript's own for the whole project.
  execFileSync(process.execPath, [compiler, ...files, ...speed, ...memory], { stdio: 'inherit' });
}

rmSync('dist', { recursive: true, force: true });
const results = await Promise.all([build(programs), build(nativeRuntime), build(extension), build(panel)]);
const metafiles = results.flatMap(({ metafile }) => metafile ?? []);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices(metafiles));
cpSync('node_modules/pdfjs-dist/cmaps', 'dist/cmaps', { recursive: true });
copyOnnxRuntime();
compileKernel();
