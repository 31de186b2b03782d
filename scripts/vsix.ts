/** The packaged extension: the files that `.vscodeignore` allows, as a VSIX or as a folder. */
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import manifest from '../package.json';
import { isJiebaBuilt, JIEBA_BINARY, JIEBA_FOLDER } from './jieba';
import { NATIVE_RUNTIME } from './onnxruntime';
import { preparePages } from './package-pages';

const JIEBA_DICTIONARIES = ['jieba.dict', 'hmm_model', 'user.dict', 'idf', 'stop_words'].map(
  (name) => `submodules/cppjieba/dict/${name}.utf8`,
);
const JIEBA_FILES = [
  'package.json',
  'index.js',
  'LICENSE',
  'submodules/cppjieba/LICENSE',
  JIEBA_BINARY,
  ...JIEBA_DICTIONARIES,
];

/** This machine's platform as VS Code names it, if nodejieba was built here. */
export const PLATFORM = isJiebaBuilt() ? `${process.platform}-${process.arch}` : undefined;

/** A package for a `target` platform holds nodejieba and the native ONNX Runtime. One with none runs anywhere. */
export async function writeVsix(path: string, target: string | undefined): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), 'duplens-vsix-'));
  try {
    await stageExtension(cwd, target !== undefined);
    cpSync('.vscodeignore', join(cwd, '.vscodeignore'));
    // Unlike npm, the editor and the Marketplace can translate it.
    preparePages(cwd, { description: '%description%' });
    mkdirSync(dirname(path), { recursive: true });
    // Every dependency is in the bundle, and the pages have no relative link left.
    await createVSIX({
      cwd,
      target,
      packagePath: resolve(path),
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: false,
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Copies what would be packaged, so that a running editor is not disturbed by the next build. */
export async function stageExtension(folder: string, withNativeCode = PLATFORM !== undefined): Promise<void> {
  if (!existsSync(manifest.main)) throw new Error(`${manifest.main} is missing. Run \`npm run build\` first.`);
  const files = await listFiles({ packageManager: PackageManager.None });
  const wanted = files.filter((file) => withNativeCode || !file.startsWith(`${NATIVE_RUNTIME}/`));
  for (const file of wanted) cpSync(file, join(folder, file));
  if (!withNativeCode) return;
  for (const file of JIEBA_FILES) cpSync(join(JIEBA_FOLDER, file), join(folder, 'dist/nodejieba', file));
}
