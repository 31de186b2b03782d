import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Reading } from './faults';

/** docutils in a process of its own. `PYTHON` names a Python that has it. */
export class RstReader {
  readonly #process = spawn(process.env.PYTHON ?? 'python3', [fileURLToPath(new URL('read_rst.py', import.meta.url))], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  readonly #lines = createInterface(this.#process.stdout)[Symbol.asyncIterator]();

  async read(text: string): Promise<Reading> {
    this.#process.stdin.write(`${JSON.stringify(text)}\n`);
    const line = await this.#lines.next();
    if (line.done) throw new Error('docutils gave no answer.');
    return JSON.parse(line.value) as Reading;
  }

  close(): void {
    this.#process.stdin.end();
  }
}
