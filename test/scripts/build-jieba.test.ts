import { describe, expect, it } from 'vitest';
import { Machine } from './machine';

const SCRIPT = 'scripts/build-jieba.ts';

describe('the step of `npm install` that builds nodejieba', () => {
  it('does nothing when it is built', () => {
    const machine = new Machine();
    machine.write('node_modules/nodejieba/build/Release/nodejieba.node', '');
    expect(machine.run(SCRIPT)).toMatchObject({ status: 0, stderr: '' });
  });

  it('has npm put back a package that it removed, without running its installer', () => {
    const machine = new Machine();
    machine.install('npm');
    machine.run(SCRIPT);
    expect(machine.callsOf('npm')).toEqual(['npm install --no-save --ignore-scripts']);
  });

  it('succeeds with a warning when nodejieba cannot be had', () => {
    const machine = new Machine();
    machine.install('npm', 'exit 1');
    const { status, stderr } = machine.run(SCRIPT);
    expect(status).toBe(0);
    expect(stderr).toContain('Intl.Segmenter will cut Chinese into words');
  });
});
