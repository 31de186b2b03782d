import { accessSync, constants, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { withLock } from './lock';
import { writeWhole } from './write-file';

export interface FileStatus {
  /** In bytes. */
  size: number;
  isFile(): boolean;
  isDirectory(): boolean;
}

export interface FolderEntry {
  name: string;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

/**
 * Where a workspace gets its files. Symbolic links are followed, except in a folder's entries.
 * `exists` and `isWritable` never throw. The others throw if they cannot do what is asked.
 */
export interface FileSystem {
  exists(path: string): boolean;
  isWritable(path: string): boolean;
  stat(path: string): FileStatus;
  /** The path with every link resolved. */
  realPath(path: string): string;
  readFolder(path: string): FolderEntry[];
  readFile(path: string): Buffer;
  /** Creates or replaces a file. A failure leaves the old one whole, and its error names the file. */
  writeFile(path: string, data: string | Buffer): void;
  /** Runs a short action while no other process holds the lock of this file, which need not exist. */
  withLock<Result>(path: string, action: () => Result): Result;
}

export const diskFileSystem: FileSystem = {
  exists: existsSync,
  isWritable(path) {
    try {
      accessSync(path, constants.W_OK);
      return true;
    } catch {
      return false;
    }
  },
  stat: (path) => statSync(path),
  realPath: (path) => realpathSync.native(path),
  readFolder: (path) => readdirSync(path, { withFileTypes: true }),
  readFile: (path) => readFileSync(path),
  writeFile: writeWhole,
  withLock,
};

/** Whether there is a folder, or a link to one, at this path. */
export function isFolder(path: string, fileSystem: FileSystem): boolean {
  return fileSystem.exists(path) && fileSystem.stat(path).isDirectory();
}

/** Whether there is a file, or a link to one, at this path. */
export function isFile(path: string, fileSystem: FileSystem): boolean {
  return fileSystem.exists(path) && fileSystem.stat(path).isFile();
}
