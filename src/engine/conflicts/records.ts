/** Pages that record what was true when they were written. Nobody brings them up to date. */
import { fileNameOf } from '../text/paths';
import { anyOf } from '../text/patterns';

const JOIN = '[-_ .]?';
const LIST_OF_CHANGES = anyOf(`change${JOIN}logs?`, `release${JOIN}notes?`, `what'?s${JOIN}new`);
const CHINESE_RECORD =
  '(?:更新|变更|修订|版本)(?:日志|记录|历史)|(?:发布|发行|发版)(?:说明|公告|日志)|会议[纪记][要录]';
/** Anywhere in a path. */
const RECORD_WORDS = anyOf(`(?<![a-z])${LIST_OF_CHANGES}(?![a-z])`, CHINESE_RECORD);
/** These words name other things too, so they count only as the whole name of a folder or a file. */
const RECORD_FOLDER = '(?:^|/)(?:blogs?|_?posts|news|releases|history|announcements|博客)/';
const RECORD_FILE = '(?:^|/)(?:changes|history|news|releases)(?:[-_.]v?\\d[^/]*|\\.[^/]*)?$';
const NUMBERED_RELEASE = `(?:^|/)releases?${JOIN}v?\\d[^/]*$`;
const DATE = '(?<!\\d)(?:19|20)\\d\\d[-_/.年](?:0?[1-9]|1[0-2])[-_/.月](?:0?[1-9]|[12]\\d|3[01])(?!\\d)';

const RECORD = new RegExp(anyOf(RECORD_WORDS, RECORD_FOLDER, RECORD_FILE, NUMBERED_RELEASE, DATE), 'i');

/** Whether a path is that of a changelog, a release note, a "what's new" page, a blog post or a dated page. */
export function isRecordOfItsTime(path: string): boolean {
  return RECORD.test(path);
}

/** A folder such as `v2`, `3.5` or `version-29.7`. */
const VERSION_FOLDER = /(?<=^|\/)(?:(?:version[-_]?|v)\d[\d.x]*|\d+\.[\d.x]+)(?=\/)/i;
/** A version in a file's name, with what joins it on. A name that starts with a number is a numbered chapter. */
const VERSION_IN_NAME = /(?<=(?:^|\/)[^/\d]+)[-_ ]?v?\d+(?:[._]\d+)+(?=[^/]*$)/i;

/** A file's name up to its version, or else up to its ending. */
function stemOf(path: string): string {
  const name = fileNameOf(path);
  return name.slice(0, VERSION_IN_NAME.exec(name)?.index ?? name.lastIndexOf('.'));
}

const CHAPTER = /(?:^|[^a-z])(?:ch|chap|chapter|section|part|lesson|unit)$|第$/i;

/** Whether a page is named after one release, as `upgrade_3_4.md` is. */
export function isAboutOneRelease(path: string): boolean {
  return VERSION_IN_NAME.test(fileNameOf(path)) && !CHAPTER.test(stemOf(path));
}

/** Whether two paths lie in the folders of two versions, or are pages such as `spec.md` and `spec-2.0.md`. */
export function areOfTwoVersions(path: string, otherPath: string): boolean {
  if (VERSION_FOLDER.exec(path)?.[0] !== VERSION_FOLDER.exec(otherPath)?.[0]) return true;
  return VERSION_IN_NAME.exec(path)?.[0] !== VERSION_IN_NAME.exec(otherPath)?.[0] && stemOf(path) === stemOf(otherPath);
}
