import { resolve } from 'node:path';
import { type OpenOptions, openWorkspace } from '../../src/workspace/open-workspace';
import { MemoryFileSystem } from '../support/memory-file-system';

/** The content of a file that is skipped as binary. */
export const BINARY = '\u0001\u0002\u0003';

/** A folder of files in memory, which a test changes and scans by their relative paths. */
export class Project {
  readonly fileSystem = new MemoryFileSystem();

  constructor(files: Record<string, string | Uint8Array>) {
    this.write(files);
  }

  fileOf(path: string) {
    return resolve('/project', path);
  }

  write(files: Record<string, string | Uint8Array>) {
    for (const [path, data] of Object.entries(files)) this.fileSystem.writeFile(this.fileOf(path), data);
  }

  read(path: string) {
    return this.fileSystem.textOf(this.fileOf(path));
  }

  delete(path: string) {
    this.fileSystem.deleteFile(this.fileOf(path));
  }

  /** A fresh workspace with its baseline, as a run of `duplens scan` has. */
  async scan(paths: string[] = [], options: OpenOptions = {}) {
    const workspace = await openWorkspace(paths, { cwd: this.fileOf('.'), fileSystem: this.fileSystem, ...options });
    await workspace.loadBaseline();
    return workspace;
  }

  /** The path of each finding in a fresh scan. */
  async reported(paths: string[] = [], options: OpenOptions = {}) {
    const workspace = await this.scan(paths, options);
    return workspace.index
      .paths()
      .flatMap((path) => workspace.findings(path).map(() => path))
      .sort();
  }
}
