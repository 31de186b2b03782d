/** The first characters of a report, which tell it from a document that must not be overwritten. */

export const TEXT_HEADING = 'DupLens report';

/** The comment keeps the page out of later scans. */
export const HTML_OPENING = '<!DOCTYPE html>\n<!-- duplens-disable-file -->';

const OPENINGS = {
  text: TEXT_HEADING,
  json: '{"schema":',
  sarif: '{"$schema":',
  githubError: '::error file=',
  githubWarning: '::warning file=',
  githubNotice: '::notice file=',
  html: HTML_OPENING,
  csv: 'path,line,',
};

/** Whether a text starts as a report in any format does. */
export function isReport(text: string): boolean {
  return Object.values(OPENINGS).some((opening) => text.startsWith(opening));
}
