/** A reference library: those of a workspace's targets that the others are matched against. */
import { isWithin } from '../platform/paths';

/** The innermost of some files and folders that holds a file. */
export function innermostAround(file: string, targets: readonly string[]): string | undefined {
  let innermost: string | undefined;
  for (const target of targets) {
    if (target.length > (innermost?.length ?? 0) && isWithin(target, file)) innermost = target;
  }
  return innermost;
}

/** Whether the innermost target that holds a file is part of the library. */
export function isInLibrary(file: string, targets: readonly string[], library: readonly string[]): boolean {
  return library.includes(innermostAround(file, targets) ?? '');
}

/** The parts of the library that hold no other target, and so are no part of the project. */
export function libraryOutsideProject(targets: readonly string[], library: readonly string[]): string[] {
  const holdsOtherTarget = (part: string): boolean =>
    targets.some((target) => target !== part && isWithin(part, target));
  return library.filter((part) => !holdsOtherTarget(part));
}
