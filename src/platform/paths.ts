import { basename, dirname, join, relative, sep } from 'node:path';
import { diskFileSystem, type FileSystem } from './file-system';

/** Whether `path` is `folder` or lies in it. Both are absolute and normalised. */
export function isWithin(folder: string, path: string): boolean {
  if (!path.startsWith(folder)) return false;
  return path.length === folder.length || folder.endsWith(sep) || path[folder.length] === sep;
}

/** The way from `folder` to `path`, with `/` on every system. */
export function relativePath(folder: string, path: string): string {
  // A scan asks this for every file, and cutting off the folder is far quicker than `relative`.
  const isInFolder = path[folder.length] === sep && path.startsWith(folder);
  const way = isInFolder ? path.slice(folder.length + 1) : relative(folder, path);
  return sep === '/' ? way : way.replaceAll(sep, '/');
}

function isRoot(path: string): boolean {
  return dirname(path) === path;
}

/** The path with every link resolved, as far as it exists. */
export function realPath(path: string, fileSystem: FileSystem = diskFileSystem): string {
  try {
    return fileSystem.realPath(path);
  } catch {
    return isRoot(path) ? path : join(realPath(dirname(path), fileSystem), basename(path));
  }
}

export function isRepository(folder: string, fileSystem: FileSystem): boolean {
  return fileSystem.exists(join(folder, '.git'));
}

/** A folder and its ancestors, nearest first, as far as the top of its Git repository or of the disk. */
export function foldersUpToRepository(folder: string, fileSystem: FileSystem = diskFileSystem): string[] {
  if (isRepository(folder, fileSystem) || isRoot(folder)) return [folder];
  return [folder, ...foldersUpToRepository(dirname(folder), fileSystem)];
}

/** The deepest folder that holds all of these. */
export function commonFolder(folders: readonly string[]): string {
  const holdsAll = (candidate: string): boolean => folders.every((folder) => isWithin(candidate, folder));
  let common = folders[0];
  while (!isRoot(common) && !holdsAll(common)) common = dirname(common);
  return common;
}
