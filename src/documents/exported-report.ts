/** Tells a report that DupLens wrote from a document. It quotes the documents, and would count as a copy of them. */

/** How much of each end of a text is looked at, in characters. */
const END_LENGTH = 500;

/** With any line end, since Git may have converted it. */
const HTML_OPENING = /^<!DOCTYPE html>\s+<!-- duplens-disable-file -->/;
/** The first line of a text report that was written with `--output`. */
const TEXT_HEADING = /^DupLens (?:report|报告)\r?\n\r?\n/;
/** A report that a shell has sent to a file has no heading. Its first line ends so, or in version 0.1 its last. */
const EXTENT = String.raw`\. Compared [\d,]+ paragraphs? in [\d,]+ files?\.`;
const SUMMARY_FIRST = new RegExp(String.raw`^.*${EXTENT}\r?\n`);
const SUMMARY_LAST = new RegExp(String.raw`${EXTENT}\s*$`);

export function isExportedReport(text: string): boolean {
  const opening = text.slice(0, END_LENGTH);
  if ([HTML_OPENING, TEXT_HEADING, SUMMARY_FIRST].some((pattern) => pattern.test(opening))) return true;
  return SUMMARY_LAST.test(text.slice(-END_LENGTH));
}
