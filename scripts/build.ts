/** Bundles the extension, the CLI (which holds the language server), the library and the panel, and compiles the kernel. */
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { thirdPartyNotices } from './notices';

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

rmSync('dist', { recursive: true, force: true });
const builds = await Promise.all([
  build({
    ...common,
    entryPoints: {
      cli: 'src/cli/main.ts',
      model: 'src/models/main.ts',
      trainer: 'src/models/vectors/trainer.ts',
      index: 'src/api/index.ts',
    },
    outdir: 'dist',
    format: 'esm',
    // Chunks keep a short command from loading what only another one needs.
    splitting: true,
    // They lie beside the entry points, so that any of them finds the others by the same relative path.
    chunkNames: '[name]-[hash]',
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  }),
  build({
    ...common,
    entryPoints: ['src/extension/main.ts'],
    outfile: 'dist/extension.cjs',
    format: 'cjs',
    external: ['vscode'],
  }),
  build({
    ...common,
    platform: 'browser',
    target: 'es2022',
    mainFields: undefined,
    entryPoints: ['src/webview/main.tsx'],
    outfile: 'media/panel.js',
  }),
]);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices(builds.flatMap(({ metafile }) => metafile ?? [])));
cpSync('node_modules/pdfjs-dist/cmaps', 'dist/cmaps', { recursive: true });

const KERNEL_FLAGS =
  '-O3 --noAssert --runtime stub --enable simd,threads --importMemory --sharedMemory --initialMemory 1 --maximumMemory 32768';
// As a process, since the compiler's types would redefine JavaScript's own for the whole project.
execFileSync(
  process.execPath,
  [
    'node_modules/assemblyscript/bin/asc.js',
    'assembly/kernel.ts',
    '-o',
    'dist/kernel.wasm',
    ...KERNEL_FLAGS.split(' '),
  ],
  { stdio: 'inherit' },
);
