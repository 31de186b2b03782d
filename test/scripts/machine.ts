/** A machine that has only the programs that a test gives it. They are shell scripts, and record their calls. */
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { spawnSync } from 'node:child_process';
import { onTestFinished } from 'vitest';

const TSX = resolve('node_modules/tsx/dist/cli.mjs');

export class Machine {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'duplens-machine-')));
  /** The only folder on PATH. */
  readonly bin = this.path('bin');

  constructor() {
    this.write('calls', '');
    onTestFinished(() => rmSync(this.folder, { recursive: true }));
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  write(name: string, text: string): string {
    const path = this.path(name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: 0o755 });
    return path;
  }

  /** Puts a program on PATH, and returns its path. */
  install(name: string, script = ''): string {
    return this.write(`bin/${name}`, `#!/bin/sh\necho "${name} $*" >> '${this.path('calls')}'\n${script}\n`);
  }

  /** The script of an installer that leaves a program at this place. */
  scriptThatInstalls(name: string, exitCode = 0): string {
    const source = this.write(`downloads/${name}`, `#!/bin/sh\nexit ${exitCode}\n`);
    const target = this.path(name);
    return `/bin/mkdir -p '${dirname(target)}' && /bin/cp '${source}' '${target}'`;
  }

  /** The command lines that a program was called with. */
  callsOf(name: string): string[] {
    const calls = readFileSync(this.path('calls'), 'utf8').split('\n');
    return calls.filter((call) => call.startsWith(`${name} `));
  }

  /** Runs one of the project's scripts, with the machine's folder as the project. */
  run(script: string, variables: Record<string, string> = {}) {
    const env = { PATH: this.bin, ...variables };
    return spawnSync(process.execPath, [TSX, resolve(script)], { cwd: this.folder, env, encoding: 'utf8' });
  }
}
