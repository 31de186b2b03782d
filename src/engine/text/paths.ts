/** The parts of a document's path, which has `/` on every system. */

/** With its ending. */
export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** With its last slash. It is empty for a path that has no folder. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}
