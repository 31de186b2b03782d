/** nodejieba, the optional native package that cuts Chinese into words. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { runProgram } from './programs';

export const JIEBA_FOLDER = 'node_modules/nodejieba';
export const JIEBA_BINARY = 'build/Release/nodejieba.node';
export const JIEBA_ADVICE = 'Install a C++ compiler, make and Python 3, and run `npm install` again.';

export function isJiebaBuilt(): boolean {
  return existsSync(join(JIEBA_FOLDER, JIEBA_BINARY));
}

export function buildJieba(): void {
  // An npm that ignores `allowScripts` runs nodejieba's own installer, and removes the package if a download fails.
  if (!existsSync(JIEBA_FOLDER)) runProgram('npm', ['install', '--no-save', '--ignore-scripts']);
  if (!existsSync(JIEBA_FOLDER)) throw new Error('npm left nodejieba out.');

  const installer = createRequire(import.meta.url).resolve('@mapbox/node-pre-gyp/bin/node-pre-gyp');
  const nodeFolder = folderWithNodeHeaders();
  // Node.js for Windows comes without headers, so something has to be downloaded there.
  const args = nodeFolder ? ['rebuild'] : ['install', '--fallback-to-build'];
  // node-gyp puts this variable above its own --nodedir flag.
  const env = nodeFolder ? { ...process.env, npm_config_nodedir: nodeFolder } : process.env;
  // The build's own output is shown, because the cause of a failure may be anywhere in it.
  const { status } = spawnSync(process.execPath, [installer, ...args], { cwd: JIEBA_FOLDER, env, stdio: 'inherit' });
  if (status !== 0) throw new Error('The build of nodejieba failed.');
}

/** The folder that the running Node.js is installed in, if its headers came with it. */
function folderWithNodeHeaders(): string | undefined {
  const folder = dirname(dirname(process.execPath));
  return existsSync(join(folder, 'include/node/node_api.h')) ? folder : undefined;
}
