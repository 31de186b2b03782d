/** The PDF files that the baseline in `fixtures/0.1.0/pdf` was made over. */
import { type PdfLine, pdfOf } from '../support/binary-files';

const RECORDS = [
  'The harbour office keeps a record of each ship that enters the bay, and',
  'sends a copy of that record to the customs house on the same day, so',
  'that the duties can be worked out before any of the cargo is landed on',
  'the quay, and no carter has to wait at the gate for the papers to come',
  'back from the town.',
];
const PILOTS = [
  'A pilot must be taken on board at the outer buoy by any ship that draws',
  'more than 12 feet of water, and the master is to pay for that service in',
  'coin before the ship is made fast, or else leave a bond with the clerk of',
];
const NOTE = 'The tide tables of the port give the depth at the bar for each hour of the day.';

/** The paragraph on pilots is spaced more widely than the rest, as in a box. `edit` changes any line. */
export function harbourPdf(lastWords: string, edit = (line: string) => line) {
  const column = (lines: string[], top: number, spacing: number) =>
    lines.map((line, i): PdfLine => [top - i * spacing, edit(line)]);
  const raisedNumber = '/L 6 Tf 4 Ts (1) Tj 0 Ts /L 10 Tf';
  const before = edit('A deep ship has to wait for the top of the tide');
  const after = ` to go in at all ${lastWords}.`;
  const lineWithNote = `BT /L 10 Tf 72 480 Td (${before}) Tj ${raisedNumber} (${after}) Tj ET`;
  const note: PdfLine = [90, edit(`1 ${NOTE}`), 8];
  const pilots = [...PILOTS, `the port ${lastWords}.`];
  return pdfOf([[...column(RECORDS, 740, 12), ...column(pilots, 620, 17), lineWithNote, note]]);
}
