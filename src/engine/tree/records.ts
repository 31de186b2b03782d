/**
 * The records of their time in a tree: changelogs, release notes and dated posts. A page that is set aside by mistake
 * is not checked at all, so this asks for more than `isRecordOfItsTime`, which only keeps a page out of conflicts.
 */
import { isRecordOfItsTime } from '../conflicts/records';
import { groupBy } from '../math/arrays';
import { fileNameOf } from '../text/paths';
import { anyOf } from '../text/patterns';
import { LOCALE_CODE } from './languages';
import { type Pages, stepsTo } from './pages';

const LAST_WORD = anyOf('logs?', 'notes?', 'new', 'blogs?', 'posts', '\\p{sc=Han}');
/** `release-notes.zh.md` is a record, and `release-notes-guide.md` tells how to write one. */
const NAMED_AS_RECORD = new RegExp(`${LAST_WORD}(?:[._-]${LOCALE_CODE})?(?:\\.\\w+)?$`, 'iu');
const VERSION = anyOf('\\d+[._][\\dx]', '\\bv\\d');
const YEAR = '(?:19|20)\\d\\d';
const NUMBERED = new RegExp(anyOf(VERSION, YEAR), 'i');
/** The start of a line that heads the entry for one release. */
const ENTRY = new RegExp(`^[#=*[ \\t]*(?:(?:version|release) )?${anyOf(VERSION, `${YEAR}-\\d\\d`)}`, 'im');

/** A name such as `history/` or `news.md` may be anything, so it counts only with versions or dates in it. */
function isRecord(step: string, names: readonly string[], pages: Pages): boolean {
  const isFolder = step.endsWith('/');
  const lastName = fileNameOf(isFolder ? step.slice(0, -1) : step);
  if (NAMED_AS_RECORD.test(lastName) || /\d/.test(lastName)) return true;
  if (!isFolder) return ENTRY.test(pages.textOf(step) ?? '');
  return names.filter((name) => NUMBERED.test(name.slice(step.length))).length * 2 >= names.length;
}

/** By the name of each record: the outermost folder that makes it one, or else its own name. */
export function findRecords(pages: Pages): Map<string, string> {
  const candidates = pages.names.filter(isRecordOfItsTime).flatMap((name) => {
    // Each step has to earn it by its own name, and not by that of a folder above it.
    const steps = stepsTo(name);
    const first = steps.findIndex(isRecordOfItsTime);
    const further = steps.filter((step, i) => i > first && isRecordOfItsTime(step.slice(steps[i - 1].length)));
    return [steps[first], ...further].map((step) => ({ step, name }));
  });

  const records = new Map<string, string>();
  for (const [step, held] of groupBy(candidates, (candidate) => candidate.step)) {
    const names = held.map(({ name }) => name).filter((name) => !records.has(name));
    if (names.length === 0 || !isRecord(step, names, pages)) continue;
    for (const name of names) records.set(name, step);
  }
  return records;
}
