/** The kinds of file that a person takes for documents, and would so take to have been checked. */
import * as l10n from '@vscode/l10n';
import { namesIn } from '../engine/formats/patterns';

/** Starts the name of the file that Word keeps beside an open document. */
export const WORD_LOCK = '~$';

/** Hidden files, and what Windows and archivers leave in a folder. */
const SYSTEM_ENTRY = /^(?:\..*|thumbs\.db|desktop\.ini|__MACOSX|node_modules)$/i;

export function isSystemEntry(name: string): boolean {
  return SYSTEM_ENTRY.test(name) || name.startsWith(WORD_LOCK);
}

interface Family {
  /** Those that mostly stand for something else, such as `key` and `msg`, are left out. */
  endings: readonly string[];
  /** Why such a file is skipped, and what to do about it. */
  reason: (ending: string) => string;
}

const WORD_PROCESSOR_FILES: Family = {
  endings: namesIn('doc wps wpt wpd fodt sxw rtf pages hwp hwpx uot abw lyx gdoc'),
  reason: () => l10n.t('not a format that DupLens reads; save it as .docx or .pdf'),
};

const SLIDES: Family = {
  endings: namesIn('ppt pps odp fodp dps gslides'),
  reason: () => l10n.t('not a format that DupLens reads; save it as .pptx or .pdf'),
};

const PRINTABLE_FILES: Family = {
  endings: namesIn(`
    xls xlsx xlsm xlsb ods fods et numbers
    caj kdh nh ofd ceb xps oxps djvu mobi azw azw3 fb2 chm mht mhtml webarchive eml one`),
  reason: () => l10n.t('not a format that DupLens reads; save or print it as .pdf'),
};

const MARKED_UP_TEXT: Family = {
  endings: namesIn(`
    org textile wiki mediawiki creole dokuwiki pod pod6 rakudoc rdoc texi texinfo man roff sgml rnw rd
    dj djot gmi muse norg t2t fountain po pot xlf xliff srt vtt ass sbv lrc`),
  reason: (ending) =>
    l10n.t('not a format that DupLens reads; to check it as plain text, add "{0}": "text" to "formats"', ending),
};

const MARKDOWN_DIALECTS: Family = {
  endings: namesIn('mdwn mkdn mdtext mdoc markdoc livemd ronn svx'),
  reason: (ending) =>
    l10n.t('not a format that DupLens reads; to check it as Markdown, add "{0}": "markdown" to "formats"', ending),
};

const FAMILY_BY_ENDING = new Map<string, Family>(
  [WORD_PROCESSOR_FILES, SLIDES, PRINTABLE_FILES, MARKED_UP_TEXT, MARKDOWN_DIALECTS].flatMap((family) =>
    family.endings.map((ending) => [`.${ending}`, family] as const),
  ),
);

export interface UnreadKind {
  /** In lower case, with its dot. */
  ending: string;
  reason: string;
}

/** The kind of a file that has no format, if it is a document all the same. */
export function unreadKindOf(name: string): UnreadKind | undefined {
  const ending = name.slice(name.lastIndexOf('.')).toLowerCase();
  const family = FAMILY_BY_ENDING.get(ending);
  return family && { ending, reason: family.reason(ending) };
}
