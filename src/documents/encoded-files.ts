import type { FileSystem } from '../platform/file-system';

/** Files, with what the user has said of their text. Reading and editing go by it alike, so they never disagree. */
export interface EncodedFiles extends FileSystem {
  /** The `encoding` option. Without it, the encoding of each file is detected. */
  readonly encoding?: string;
}

export function withEncoding(fileSystem: FileSystem, encoding: string | undefined): EncodedFiles {
  return {
    encoding,
    exists: (path) => fileSystem.exists(path),
    isWritable: (path) => fileSystem.isWritable(path),
    stat: (path) => fileSystem.stat(path),
    realPath: (path) => fileSystem.realPath(path),
    readFolder: (path) => fileSystem.readFolder(path),
    readFile: (path) => fileSystem.readFile(path),
    writeFile: (path, data) => {
      fileSystem.writeFile(path, data);
    },
    withLock: (path, action) => fileSystem.withLock(path, action),
  };
}
