import { describe, expect, it } from 'vitest';
import type { PrintedLine } from '../../../src/documents/extraction/pdf/printed-lines';
import { rebuildParagraphs } from '../../../src/documents/extraction/pdf/printed-paragraphs';

const LEFT = 80;
const INDENT = 95;
const MARGIN = 540;
const SPACING = 12;
const GAP = 40;

/** Its two ends in points, its text, and how far it stands below the line before. */
type Row = [left: number, right: number, text: string, drop?: number];

function paragraphsOf(rows: Row[]) {
  let baseline = 800;
  const page = rows.map(([left, right, text, drop = SPACING]): PrintedLine => {
    baseline -= drop;
    return { text, left, right, baseline, size: 10, isMonospace: false, font: 'body', turns: 0 };
  });
  return rebuildParagraphs([page]).map(({ text }) => text);
}

const joined = (rows: Row[]) => rows.map(([, , text]) => text).join(' ');

const BODY: Row[] = [
  [LEFT, MARGIN, 'The harbour office keeps a record of each ship that enters the bay, and sends a copy of', GAP],
  [LEFT, MARGIN, 'that record to the customs house on the same day, so that the duties can be worked out'],
  [LEFT, MARGIN, 'before any of the cargo is landed on the quay, and so that no carter has to wait at the'],
  [LEFT, 200, 'gate for the papers.'],
];

describe('a paragraph of justified text', () => {
  it('is whole in a box that is narrower than the page', () => {
    const boxes = ['pilot', 'tug', 'berth'].map((thing): Row[] => [
      [120, 470, `Ask the office for a ${thing} on the day before the ship is due to`, GAP],
      [120, 200, 'cross the bar.'],
    ]);
    const paragraphs = boxes.flatMap((box) => [BODY, box]);
    expect(paragraphsOf(paragraphs.flat())).toEqual(paragraphs.map(joined));
  });

  it('is whole in such a box in Chinese, where a comma hangs past the margin', () => {
    const boxes = [470, 470, 470, 475].map((right): Row[] => [
      [120, right, `船只进港之前应当提前一天向港务处申请引航员和拖船以及所需要的泊位${right > 470 ? '，' : '并'}`, GAP],
      [120, 200, '按时缴纳费用。'],
    ]);
    const paragraphs = paragraphsOf(boxes.flatMap((box) => [...BODY, ...box]));
    expect(paragraphs.filter((text) => text.includes('费用'))).toEqual(
      boxes.map(([first, last]) => first[2] + last[2]),
    );
  });

  it('is whole beside a line that is too full', () => {
    const overfull: Row[] = [
      [LEFT, MARGIN + 60, 'The forms are kept in the second drawer of the clerk of the harbourmasters-office', GAP],
      [LEFT, 150, 'by the door.'],
    ];
    const short: Row[] = [
      [LEFT, MARGIN, 'A master who has lost the form may ask the clerk for a new one, for which there is', GAP],
      [LEFT, 150, 'no charge.'],
    ];
    const paragraphs = [BODY, overfull, short];
    expect(paragraphsOf(paragraphs.flat())).toEqual(paragraphs.map(joined));
  });

  it.each<[string, Row, Row]>([
    [
      'a sentence',
      [LEFT, MARGIN - 15, 'Pilots are paid at the end of each month from the dues that the office has taken.', GAP],
      [LEFT, 300, 'Tugs are paid by the hour.'],
    ],
    [
      'the words before an indented line',
      [LEFT, MARGIN - 15, 'The master of a ship that is to leave by night must hand the clerk a note such as', GAP],
      [120, 300, 'leaving on the ebb tonight'],
    ],
    [
      'an entry before a small gap',
      [LEFT, MARGIN - 15, 'Pilots and their boats, which are kept at the north end of the quay (see the plan)', GAP],
      [LEFT, 300, 'Tugs are paid by the hour.', SPACING * 1.25],
    ],
  ])('ends with %s that stops just short of the margin', (_, last, next) => {
    expect(paragraphsOf([...BODY, last, next, ...BODY])).toEqual([joined(BODY), last[2], next[2], joined(BODY)]);
  });

  it('goes on after a sentence that ends at the margin', () => {
    const paragraph: Row[] = [
      [LEFT, MARGIN, 'Pilots are paid at the end of each month from the dues that the office has taken in.', GAP],
      [LEFT, 300, 'Tugs are paid by the hour.'],
    ];
    expect(paragraphsOf([...BODY, ...paragraph])).toEqual([joined(BODY), joined(paragraph)]);
  });

  it('goes on after a line that stops short within a sentence', () => {
    const paragraph: Row[] = [
      [LEFT, MARGIN - 15, 'The master of a ship that is to leave by night must hand in a note to the nearest', GAP],
      [LEFT, 300, 'harbourmaster before dusk.'],
    ];
    expect(paragraphsOf([...BODY, ...paragraph])).toEqual([joined(BODY), joined(paragraph)]);
  });

  it('starts at an indent after a paragraph of one full line', () => {
    const single: Row = [INDENT, MARGIN, 'Pilots are paid at the end of each month from the dues of the office.', GAP];
    const next: Row[] = [
      [INDENT, MARGIN, 'Tugs are paid by the hour, from the moment at which they cast off until they are'],
      [LEFT, 200, 'made fast again.'],
    ];
    expect(paragraphsOf([...BODY, single, ...next])).toEqual([joined(BODY), single[2], joined(next)]);
  });
});

it('goes on after a sentence in a ragged part of a justified document', () => {
  const ragged: Row[] = [
    [LEFT, MARGIN - 25, 'Pilots are paid at the end of each month from the dues that the office has', GAP],
    [LEFT, MARGIN - 12, 'taken, and the men of the tugs are paid from the same purse on the same day,'],
    [LEFT, MARGIN - 30, 'unless that day is a Sunday, in which case they are paid on the day before it.'],
    [LEFT, 300, 'Everybody signs for the money.'],
  ];
  expect(paragraphsOf([...BODY, ...BODY, ...ragged])).toEqual([joined(BODY), joined(BODY), joined(ragged)]);
});
