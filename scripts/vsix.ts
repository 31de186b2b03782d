/** The packaged extension: the files that `.vscodeignore` allows, as a VSIX or as a folder. */
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import manifest from '../package.json';

export async function writeVsix(path: string): Promise<void> {
  demandBuild();
  mkdirSync(dirname(path), { recursive: true });
  // Every dependency is in the bundle, and there is no repository address to resolve the README's links against.
  await createVSIX({ packagePath: path, dependencies: false, allowMissingRepository: true, rewriteRelativeLinks: false });
}

/** Copies what would be packaged, so that a running editor is not disturbed by the next build. */
export async function stageExtension(folder: string): Promise<void> {
  demandBuild();
  for (const file of await listFiles({ packageManager: PackageManager.None })) cpSync(file, join(folder, file));
}

function demandBuild(): void {
  for (const file of [manifest.main, manifest.bin.duplens]) {
    if (!existsSync(file)) throw new Error(`${file} is missing. Run \`npm run build\` first.`);
  }
}
