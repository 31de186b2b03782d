import { basename, dirname, resolve } from 'node:path';
import type { FileStatus, FileSystem, FolderEntry } from '../../src/platform/file-system';

/** Files that a test states inline, by their absolute paths. A folder exists once a file has been put in it. */
export class MemoryFileSystem implements FileSystem {
  readonly #files = new Map<string, Buffer>();
  readonly #folders = new Set<string>();

  constructor(files: Record<string, string | Uint8Array> = {}) {
    for (const [path, data] of Object.entries(files)) this.writeFile(path, data);
  }

  exists(path: string): boolean {
    return this.#files.has(resolve(path)) || this.#folders.has(resolve(path));
  }

  isWritable(path: string): boolean {
    return this.exists(path);
  }

  stat(path: string): FileStatus {
    const bytes = this.#files.get(this.realPath(path));
    return { size: bytes?.length ?? 0, isFile: () => bytes !== undefined, isDirectory: () => bytes === undefined };
  }

  /** There are no links. */
  realPath(path: string): string {
    if (!this.exists(path)) throw new Error('no such file or directory');
    return resolve(path);
  }

  readFolder(path: string): FolderEntry[] {
    const folder = this.realPath(path);
    if (!this.#folders.has(folder)) throw new Error('not a directory');
    const children = [...this.#files.keys(), ...this.#folders].filter(
      (child) => child !== folder && dirname(child) === folder,
    );
    return children.sort().map((child) => ({
      name: basename(child),
      isDirectory: () => this.#folders.has(child),
      isSymbolicLink: () => false,
    }));
  }

  readFile(path: string): Buffer {
    const bytes = this.#files.get(this.realPath(path));
    if (!bytes) throw new Error('illegal operation on a directory');
    return bytes;
  }

  /** Makes any folder that is missing on the way. */
  writeFile(path: string, data: string | Uint8Array): void {
    const file = resolve(path);
    this.#files.set(file, Buffer.from(data));
    for (let folder = dirname(file); !this.#folders.has(folder); folder = dirname(folder)) this.#folders.add(folder);
  }

  /** No other process sees these files. */
  withLock<Result>(_path: string, action: () => Result): Result {
    return action();
  }

  /** A file's content as UTF-8. */
  textOf(path: string): string {
    return this.readFile(path).toString();
  }

  deleteFile(path: string): void {
    this.#files.delete(this.realPath(path));
  }

  moveFile(from: string, to: string): void {
    this.writeFile(to, this.readFile(from));
    this.deleteFile(from);
  }
}
