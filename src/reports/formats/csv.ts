import { stringify } from 'csv-stringify/sync';
import { clip } from '../../engine/matching/differences';
import type { Place } from '../../engine/index/document';
import { passagesOf } from '../../engine/findings/passages';
import { locate } from '../report';
import type { Scan } from './reporter';

/** Excel holds no more in a cell. */
const LONGEST_CELL = 32_000;
const COLUMNS = 'path line page group kind similarity match_path match_line match_page conflicts text match_text'.split(
  ' ',
);

function whereOf(place: Place): unknown[] {
  const { path, start, page, paragraph } = locate(place);
  return [path, paragraph ?? start.line, page];
}

function textOf(place: Place): string {
  return clip(place.document.prose(place), LONGEST_CELL);
}

/** A row for each listed match, or each passage of it. The byte order mark is what makes Excel read it as UTF-8. */
export function render({ workspace, findings }: Scan): string {
  const rows = findings.flatMap((finding) => {
    // A bare id such as 12e45678 would be taken for a number.
    const group = `#${workspace.view.groupOf(finding.paragraph)?.id ?? ''}`;
    const passages = finding.matches.flatMap((match) => passagesOf(finding, match));
    return passages.map(({ here, there, match: { kind, similarity, conflicts } }) => [
      ...whereOf(here),
      group,
      kind,
      similarity,
      ...whereOf(there),
      conflicts?.map((each) => `${each.here} ≠ ${each.there}`).join('; '),
      textOf(here),
      textOf(there),
    ]);
  });
  return stringify([COLUMNS, ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t]/,
  });
}
