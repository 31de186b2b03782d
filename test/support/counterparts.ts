/** Pages whose short lines, rows and code can conflict. */
import type { FindingsView } from '../../src/engine/findings/findings-view';
import type { DuplicateIndex } from '../../src/engine/index/duplicate-index';
import { indexOf, viewOf } from './in-memory';

export const ABOUT =
  'The planner is made for the kitchen tablet, and it is built to be flexible, easy to extend and pleasant to use.';

/** A page with one long paragraph, and a section after it. */
export const pageWith = (body: string, title = 'Larder') => `# ${title}\n\n${ABOUT}\n\n## Limits\n\n${body}\n`;

/** Each conflict from each of its sides, as `path:line here ≠ there`. */
export function conflictsIn(index: DuplicateIndex, view: FindingsView = viewOf(index)) {
  const findings = index.documents().flatMap(({ path }) => view.findingsIn(path));
  return findings.flatMap(({ place: { document, start }, matches }) =>
    matches
      .flatMap(({ conflicts = [] }) => conflicts)
      .map(({ here, there }) => `${document.path}:${document.positionAt(start).line} ${here} ≠ ${there}`),
  );
}

export const conflictsAmong = (files: Record<string, string>) => conflictsIn(indexOf(files));
