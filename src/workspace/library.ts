/** A reference library: those of a workspace's targets that the others are matched against. */
import { isWithin } from '../platform/paths';

/** Whether the innermost target that holds a file is part of the library. */
export function isInLibrary(file: string, targets: readonly string[], library: readonly string[]): boolean {
  let innermost = '';
  for (const target of targets) {
    if (target.length > innermost.length && isWithin(target, file)) innermost = target;
  }
  return library.includes(innermost);
}

/** The parts of the library that hold no other target, and so are no part of the project. */
export function libraryOutsideProject(targets: readonly string[], library: readonly string[]): string[] {
  const holdsOtherTarget = (part: string): boolean =>
    targets.some((target) => target !== part && isWithin(part, target));
  return library.filter((part) => !holdsOtherTarget(part));
}
