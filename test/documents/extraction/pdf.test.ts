import { describe, expect, it } from 'vitest';
import { extract } from '../../../src/documents/extraction/pdf/pdf';
import { joinPieces } from '../../../src/documents/extraction/pdf/printed-lines';
import { rebuildParagraphs } from '../../../src/documents/extraction/pdf/printed-paragraphs';
import { type DrawnText, uprightPiecesOf } from '../../../src/documents/extraction/pdf/upright-text';
import { type PdfLine, pdfOf } from '../../support/binary-files';
import { linesOf, pagesOf } from './contents';

const LINES = [
  'The harbour office keeps a record of each ship that enters the bay, and',
  'sends a copy of that record to the customs house on the same day, so',
  'that the duties can be worked out before any of the cargo is landed on',
  'the quay.',
];
const WHOLE = LINES.join(' ');
const OTHER = 'Pilots are paid at the end of the month.';

const column = (texts: string[], top = 700, spacing = 13) => texts.map((text, i): PdfLine => [top - i * spacing, text]);
const read = (...pages: PdfLine[][]) => extract(pdfOf(pages));
const lines = async (...pages: PdfLine[][]) => linesOf(await read(...pages));

describe('turned text', () => {
  it.each([
    ['upwards', '0 1 -1 0 100 100 Tm'],
    ['downwards', '0 -1 1 0 500 700 Tm'],
    ['upside down', '-1 0 0 -1 500 100 Tm'],
  ])('is read if it runs %s', async (_, matrix) => {
    const turned = `BT /L 10 Tf 13 TL ${matrix} ${LINES.map((line) => `(${line}) Tj T*`).join(' ')} ET`;
    expect(await lines([[700, OTHER]], [turned])).toEqual([OTHER, WHOLE]);
  });

  it('is left out if it is a slanted watermark', async () => {
    expect(await lines([...column(LINES), 'BT /L 40 Tf .7 .7 -.7 .7 200 300 Tm (DRAFT) Tj ET'])).toEqual([WHOLE]);
  });
});

describe('vertical Chinese', () => {
  const COLUMNS = ['港务处记录每一艘进港的船只︐并在当天', '把副本送交海关︒'];
  const drawn = (str: string, dir: string, x: number, y: number): DrawnText => {
    const transform = [10, 0, 0, 10, x, y];
    return { str, dir, transform, width: 10, height: 10 * str.length, fontName: 'Song', isMonospace: true };
  };

  it.each([
    ['in a vertical font', COLUMNS.map((text, i) => drawn(text, 'ttb', 500 - i * 15, 700))],
    [
      'a character at a time',
      COLUMNS.flatMap((text, i) => Array.from(text, (one, row) => drawn(one, 'ltr', 500 - i * 15, 700 - row * 10))),
    ],
  ])('is read from right to left if it is set %s', (_, texts) => {
    const paragraphs = rebuildParagraphs([uprightPiecesOf(texts).flatMap(joinPieces)]);
    expect(linesOf({ paragraphs })).toEqual(['港务处记录每一艘进港的船只,并在当天把副本送交海关。']);
  });
});

describe('overprinted text', () => {
  it('is read once if each line is printed twice', async () => {
    const again = LINES.map((text, i): PdfLine => [700 - i * 13, text, 10, 72.3]);
    expect(await lines([...column(LINES), ...again])).toEqual([WHOLE]);
  });

  it('is read once if each character is printed twice, and keeps its double ones', async () => {
    // In Helvetica all of these are 556 thousandths of an em wide.
    const text = 'needed1000deadheadedhedgehoppedbandanna';
    const twice = Array.from(text, (character) => `(${character}) 526 (${character}) 30`).join(' ');
    expect(await lines([`BT /L 10 Tf 72 700 Td [${twice}] TJ ET`])).toEqual([text]);
  });
});

describe('numbers beside the lines', () => {
  it.each([
    ['left', 50],
    ['right', 410],
  ])('are dropped on the %s', async (_, left) => {
    const numbered = column(LINES).flatMap((line, i): PdfLine[] => {
      const number: PdfLine = [700 - i * 13, String(98 + i), 7, left];
      return left < 72 ? [number, line] : [line, number];
    });
    expect(await lines(numbered)).toEqual([WHOLE]);
  });

  it('are kept if they are a part of the text', async () => {
    const rows = [1, 2, 3].flatMap((step): PdfLine[] => [
      [700 - step * 50, 'Step', 10],
      [700 - step * 50, String(step), 11, 95],
      [700 - step * 50, 'is done by hand.', 10, 104],
    ]);
    expect(await lines(rows)).toEqual([1, 2, 3].map((step) => `Step ${step} is done by hand.`));
  });
});

describe('a paragraph', () => {
  const NOTE = 'See the rules of the port, second edition.';
  const start = column(LINES.slice(0, 2), 150);
  const end = column(LINES.slice(2));

  it('runs past a footnote, which comes after it', async () => {
    const content = await read([...start, [90, NOTE, 9]], [...end, [640, OTHER]]);
    expect(linesOf(content)).toEqual([WHOLE, NOTE, OTHER]);
    expect(pagesOf(content)).toEqual([1, 1, 2]);
  });

  it('runs past a figure at the head of the next page', async () => {
    expect(await lines(start, [[760, 'Figure 1: The bay'], ...end])).toEqual([WHOLE, 'Figure 1: The bay']);
  });

  it('does not run on from its end past a footnote', async () => {
    expect(await lines([...column(LINES, 170), [90, NOTE, 9]], [[700, OTHER]])).toEqual([WHOLE, NOTE, OTHER]);
  });

  it('loses the number of a footnote, and keeps an exponent', async () => {
    const raised = (number: number) => `/L 6 Tf 4 Ts (${number}) Tj 0 Ts /L 10 Tf`;
    const line = `BT /L 10 Tf 72 700 Td (The yard) Tj ${raised(1)} ( covers 90 m) Tj ${raised(2)} ( in all.) Tj ET`;
    expect(await lines([line, [90, `1 ${NOTE}`, 8]])).toEqual(['The yard† covers 90 m2 in all.', NOTE]);
  });

  it('is whole in a part that has a spacing of its own', async () => {
    const page = [...column(LINES), ...column(LINES, 600), ...column(LINES, 500, 36)];
    expect(await lines(page)).toEqual([WHOLE, WHOLE, WHOLE]);
  });

  it.each([
    ['off a word that it cut', 'har-', 'bour', 'harbour'],
    ['nothing off a compound that is found elsewhere', 'deep-', 'water', 'deep-water'],
  ])('takes a hyphen %s', async (_, ending, rest, word) => {
    const page = column([`A deep-water berth is kept for each large ship that enters the ${ending}`, `${rest} area.`]);
    expect(await lines(page)).toEqual([`A deep-water berth is kept for each large ship that enters the ${word} area.`]);
  });
});

it('drops the header of a chapter too short to repeat it', async () => {
  const words = 'one two three four five six seven eight nine'.split(' ');
  const texts = words.map((word) => `This is all that page ${word} says.`);
  const pages = texts.map((text, i): PdfLine[] => [
    [800, i === 0 ? 'Preface' : 'The port', 8],
    [700, text],
  ]);
  expect(await lines(...pages)).toEqual(texts);
});

describe('a table', () => {
  const ROWS = [
    ['Pilots', 'Paid at the end of each month from the harbour dues'],
    ['Tugs', 'Paid by the hour from the time at which they cast off'],
    ['Cranes', 'Paid by the weight of all that they lift onto the quay'],
    ['Carts', 'Paid by the load when they pass the gate to the town'],
  ];

  it('has a paragraph for each cell, though its last cells are as wide as running text', async () => {
    const cells = ROWS.flatMap(([name, pay], i): PdfLine[] => [
      [700 - i * 13, name],
      [700 - i * 13, pay, 10, 200],
    ]);
    expect(await lines(cells)).toEqual(ROWS.flat());
  });

  it('is not seen in a line that has a gap for a formula', async () => {
    const withGap: PdfLine[] = [
      [700, LINES[0]],
      [687, 'sends a copy of'],
      [687, 'to the customs house.', 10, 220],
    ];
    expect(await lines(withGap)).toEqual([`${LINES[0]} sends a copy of to the customs house.`]);
  });
});

describe('a row at the edge of each page', () => {
  const TOPICS = ['Pilots', 'Tugs', 'Berths', 'Dues'];

  it.each([
    ['the title of the chapter', () => 'THE PORT'],
    ['the page number', (i: number) => String(i + 11)],
  ])('is a header if the title of a section stands beside %s', async (_, leftOf) => {
    const pages = TOPICS.map((topic, i): PdfLine[] => [
      [790, leftOf(i)],
      [790, topic.toUpperCase(), 10, 400],
      [700 - i * 50, `${topic} are the subject of this page.`],
    ]);
    expect(await lines(...pages)).toEqual(TOPICS.map((topic) => `${topic} are the subject of this page.`));
  });

  it('keeps its other cells if it is the last row of a table', async () => {
    const pages = TOPICS.map((topic): PdfLine[] => [
      [120, `${topic} by day`],
      [120, `${topic} cost little`, 10, 400],
      [100, `${topic} by night`],
      [100, 'Ask the office', 10, 400],
    ]);
    const read = (await lines(...pages)).join(' ');
    for (const topic of TOPICS) expect(read).toContain(`${topic} by night`);
  });
});

it('gives the author', async () => {
  const { properties } = await extract(pdfOf([column(LINES)], '/Author(PC-1)'));
  expect(properties).toEqual({ author: 'PC-1' });
});
