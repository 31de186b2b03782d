/** Tells a report that DupLens wrote from a document. It quotes the documents, and would count as a copy of them. */

/** How much of each end of a text is looked at, in characters. */
const END_LENGTH = 500;

/** With any line end, since Git may have converted it. */
const HTML_OPENING = /^<!DOCTYPE html>\s+<!-- duplens-disable-file -->/;
/** The first line of a text report that was written with `--output`. */
const TEXT_HEADING = /^DupLens report\r?\n\r?\n/;
/** How the summary of a scan ends, in English and in Chinese, and that of `--across`. */
const SUMMARY_ENDS = [
  String.raw`\. Compared [\d,]+ paragraphs? in [\d,]+ files?\.`,
  String.raw`共比较了 [\d,]+ 个文件中的 [\d,]+ 个段落。`,
  String.raw`Pairs that share text: [\d,]+\. Other details in common: [\d,]+\.`,
  String.raw`有雷同文字的：[\d,]+ 对。其他相同信息：[\d,]+ 项。`,
];
/** A report that a shell sent to a file has no heading. Its summary comes first, or in version 0.1 last. */
const SUMMARY_FIRST = new RegExp(String.raw`^.*(?:${SUMMARY_ENDS.join('|')})\r?\n`);
const SUMMARY_LAST = new RegExp(String.raw`${SUMMARY_ENDS[0]}\s*$`);

export function isExportedReport(text: string): boolean {
  const opening = text.slice(0, END_LENGTH);
  if ([HTML_OPENING, TEXT_HEADING, SUMMARY_FIRST].some((pattern) => pattern.test(opening))) return true;
  return SUMMARY_LAST.test(text.slice(-END_LENGTH));
}
