import { rmSync } from 'node:fs';
import { beforeEach, describe, expect, it } from 'vitest';
import { Machine } from './machine';

const STACK_FRAME = /^\s+at /m;
const CACHED_EDITOR = '.cache/code-server/bin/code-server';

describe('the first step of `npm test`', () => {
  let machine: Machine;
  const prepare = (variables = {}) => machine.run('scripts/prepare-tests.ts', variables);

  beforeEach(() => {
    machine = new Machine();
    machine.write('node_modules/nodejieba/build/Release/nodejieba.node', '');
    machine.install('ps');
    machine.install('chromium');
  });

  it('names the browser and the editor that are installed', () => {
    const editor = machine.install('code-server');
    const stdout = `Browser: ${machine.path('bin/chromium')}\nEditor: ${editor}\n`;
    expect(prepare()).toMatchObject({ status: 0, stdout });
  });

  it('installs a missing editor in the project, once', () => {
    machine.install('micromamba', machine.scriptThatInstalls(CACHED_EDITOR));
    expect(prepare().stdout).toContain(`Editor: ${machine.path(CACHED_EDITOR)}`);
    expect(prepare().status).toBe(0);
    expect(machine.callsOf('micromamba')).toHaveLength(1);
  });

  it('says how to get an editor before it looks for a browser', () => {
    const { status, stderr } = prepare();
    expect(status).toBe(1);
    expect(stderr).toMatch(/^code-server is needed.*Install micromamba/s);
    expect(stderr).not.toMatch(STACK_FRAME);
    expect(machine.callsOf('chromium')).toEqual([]);
  });

  it('gives the cause and what to do when the editor cannot be installed', () => {
    machine.install('conda', 'echo "No space left on device" >&2; exit 1');
    const { status, stderr } = prepare();
    expect(status).toBe(1);
    expect(stderr).toMatch(/No space left on device.*DUPLENS_CODE_SERVER/s);
    expect(stderr).not.toMatch(STACK_FRAME);
  });

  it('asks for a compiler when nodejieba is not built', () => {
    rmSync(machine.path('node_modules'), { recursive: true });
    expect(prepare()).toMatchObject({ status: 1, stderr: expect.stringContaining('Install a C++ compiler') });
  });

  it('asks for `ps` when it is missing and cannot be installed', () => {
    machine.install('code-server');
    rmSync(machine.path('bin/ps'));
    expect(prepare()).toMatchObject({ status: 1, stderr: 'The tests need `ps`. Install the package procps.\n' });
  });
});
