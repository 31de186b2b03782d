/** ONNX Runtime, which runs the sentence model: as WebAssembly for every platform, and natively for this one. */
import { cpSync, existsSync } from 'node:fs';
import { basename, join } from 'node:path';

const NATIVE_FOLDER = 'onnxruntime';
/** The path from the bundle to the JavaScript of the native build, which looks for its binaries in `../bin`. */
export const NATIVE_ENTRY = `./${NATIVE_FOLDER}/lib/index.cjs`;
/** Without this folder, a package runs WebAssembly everywhere. */
export const NATIVE_RUNTIME = `dist/${NATIVE_FOLDER}`;

const BINARIES = `bin/napi-v6/${process.platform}/${process.arch}`;
/** For macOS the library comes twice, and the binding loads the one whose name has only the major version. */
const SECOND_LIBRARY = /\.\d+\.\d+\.\d+\.dylib$/;
/** What the package's own installer downloads for graphics cards, if it gets to run. */
const DOWNLOADED_PREFIX = 'libonnxruntime_providers_';
/** The build for processors alone. It is loaded from beside the bundle, and starts no threads unless it is told to. */
const WEBASSEMBLY_FILES = ['ort-wasm-simd-threaded.mjs', 'ort-wasm-simd-threaded.wasm'];

function isNeeded(path: string): boolean {
  const name = basename(path);
  return !SECOND_LIBRARY.test(name) && !name.startsWith(DOWNLOADED_PREFIX);
}

export function copyOnnxRuntime(): void {
  for (const file of WEBASSEMBLY_FILES) cpSync(join('node_modules/onnxruntime-web/dist', file), join('dist', file));
  const binaries = join('node_modules/onnxruntime-node', BINARIES);
  // Some platforms, such as macOS on x64, have no native build.
  if (existsSync(binaries)) cpSync(binaries, join(NATIVE_RUNTIME, BINARIES), { recursive: true, filter: isNeeded });
}
