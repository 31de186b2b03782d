import { stringify } from 'csv-stringify/sync';
import { clip } from '../../engine/compare/differences';
import type { Place } from '../../engine/duplicates/document';
import { locate } from '../../workspace/report';
import type { Scan } from './reporter';

/** Excel holds no more in a cell. */
const LONGEST_CELL = 32_000;
const COLUMNS = 'path line page group kind similarity match_path match_line match_page conflicts text match_text'.split(' ');

function whereOf(place: Place): unknown[] {
  const { path, start, page, paragraph } = locate(place);
  return [path, paragraph ?? start.line, page];
}

function textOf(place: Place): string {
  return clip(place.document.prose(place), LONGEST_CELL);
}

/** A row for each listed match. The byte order mark is what makes Excel read it as UTF-8. */
export function render({ workspace, findings }: Scan): string {
  const groups = workspace.index.groups();
  const rows = findings.flatMap(({ paragraph, place, matches }) => {
    const text = textOf(place);
    // A bare id such as 12e45678 would be taken for a number.
    const group = `#${groups.get(paragraph.wording)?.id ?? ''}`;
    return matches.map((match) => [...whereOf(place), group, match.kind, match.similarity, ...whereOf(match.place), match.conflicts?.map(({ here, there }) => `${here} ≠ ${there}`).join('; '), text, textOf(match.place)]);
  });
  return stringify([COLUMNS, ...rows], { bom: true, escape_formulas: true, record_delimiter: 'windows', quoted_match: /[;\t]/ });
}
