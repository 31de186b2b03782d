import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { diskFileSystem } from '../../../src/platform/file-system';
import { withoutHeadingMarks } from '../../../src/engine/formats/extracted';
import { formatOfPath } from '../../../src/engine/formats/formats';
import { docxOf, paragraphXml, pdfOf } from '../../support/binary-files';
import { folderWith } from '../../support/on-disk';
import { labelledBlocks } from './blocks';

const BODY = 'The body is set in the type that most of the text has.';
const EXPECTED = ['h1 One', 'h2 Two', 'h3 Three', `paragraph ${BODY}`, 'h2 Four'];

async function labelledBlocksOfFile(name: string, bytes: Uint8Array) {
  const folder = folderWith({ [name]: bytes });
  // The module chooses its cache folder when it is loaded.
  vi.stubEnv('DUPLENS_CACHE', folder);
  vi.resetModules();
  const { extractText } = await import('../../../src/documents/extraction/extraction');
  const { text } = await extractText(join(folder, name), formatOfPath(name)!, diskFileSystem);
  return labelledBlocks(name, text);
}

it('gives a heading in a Word file the level of its style', async () => {
  const paragraphs = [
    paragraphXml('One', 'Title'),
    paragraphXml('Two', '2'),
    paragraphXml('Three', '3'),
    paragraphXml(BODY),
    paragraphXml('Four', 'Heading2'),
  ];
  expect(await labelledBlocksOfFile('a.docx', docxOf(paragraphs.join('')))).toEqual(EXPECTED);
});

it('gives a heading in a PDF file the rank of its type size', async () => {
  const pdf = pdfOf([
    [
      [760, 'One', 24],
      [700, 'Two', 18],
      [640, 'Three', 14],
      [580, BODY],
      [520, 'Four', 18],
    ],
  ]);
  expect(await labelledBlocksOfFile('a.pdf', pdf)).toEqual(EXPECTED);
});

it('does not take a paragraph that starts with a section sign for a heading', async () => {
  const blocks = await labelledBlocksOfFile('a.docx', docxOf(paragraphXml('§ 3 applies.')));
  expect(blocks).toEqual(['paragraph §\u00a03 applies.']);
});

it.each(['• ', '2. ', '2、', '（2）'])('leaves the marker %j out of its item', (marker) => {
  expect(labelledBlocks('a.docx', `${marker}备份数据`)).toEqual(['listItem 备份数据']);
});

it('shows headings without their marks, and moves nothing', () => {
  expect(withoutHeadingMarks('§ One\n\n§ § Two\n\nSee § 3.')).toBe('  One\n\n    Two\n\nSee § 3.');
});

it('reads templates and files with macros as their plain kind', () => {
  const names = ['a.docm', 'a.DOTX', 'a.ott', 'a.ppsx', 'a.pptm'].map((name) => formatOfPath(name)?.name);
  expect(names).toEqual(['docx', 'docx', 'odt', 'pptx', 'pptx']);
});
