/** npm's `prepare` step. It is JavaScript, since it may run before any tool is installed. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import process from 'node:process';

function npm(...args) {
  const env = { ...process.env, npm_config_global: 'false', npm_config_location: 'project' };
  execFileSync(process.execPath, [process.env.npm_execpath, ...args], { env, stdio: 'inherit' });
}

// For `npm install --global` from a Git URL, which is what pre-commit runs, npm gives the clone no dependencies.
const isGlobalInstall = process.env.npm_config_global === 'true';
if (!isGlobalInstall) npm('exec', '--', 'tsx', 'scripts/build-jieba.ts');
else if (!existsSync('node_modules/esbuild')) npm('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
npm('run', '--silent', 'build');
