import { expect, it } from 'vitest';
import { type StyledParagraph, withHeadings } from '../../../src/documents/extraction/headings';
import { linesOf } from './contents';

const BODY = { text: '正文比所有的标题都长得多，用的是全文最常见的字号，而且既不加粗也不换字体。'.repeat(3), size: 12 };
const plain = (text: string) => ({ text, size: 12 });
const bold = (text: string) => ({ text, size: 12, isStressed: true });
const large = (text: string, size = 16) => ({ text, size });

function headingsIn(...paragraphs: StyledParagraph[]) {
  return linesOf({ paragraphs: withHeadings(paragraphs) }).filter((line) => /^h\d /.test(line));
}

it('takes the level of a chapter or a section from its label', () => {
  const headings = headingsIn(bold('第一章 绪论'), bold('1.1 背景'), bold('1.1.1 现状'), BODY);
  expect(headings).toEqual(['h1 第一章 绪论', 'h2 1.1 背景', 'h3 1.1.1 现状']);
});

it.each(['致　　谢', '参 考 文 献', '学位论文原创性声明', 'ABSTRACT', '附录 A'])('knows %s in any type', (title) => {
  expect(withHeadings([BODY, plain(title), BODY])[1].headingLevel).toBe(1);
});

it('takes a plain labelled line for a heading only if something stands under it', () => {
  const contents = [plain('1.1 背景'), plain('1.2 意义'), plain('第二章 方法')];
  const headings = headingsIn(...contents, plain('第一章 绪论'), plain('1.1 背景'), BODY);
  expect(headings).toEqual(['h1 第一章 绪论', 'h2 1.1 背景']);
});

it('tells a chapter numbered "2" from an item numbered "2"', () => {
  const headings = headingsIn(bold('2 方法'), bold('2.1 数据'), BODY, bold('2. 清洗'), BODY);
  expect(headings).toEqual(['h1 2 方法', 'h2 2.1 数据', 'h3 2. 清洗']);
});

it('nests Chinese labels in their customary order, beside the abstract', () => {
  const headings = headingsIn(large('摘要', 22), BODY, bold('一、引言'), bold('（一）背景'), bold('1、国内'), BODY);
  expect(headings).toEqual(['h1 摘要', 'h1 一、引言', 'h2 （一）背景', 'h3 1、国内']);
});

it('joins the label of a chapter to its title on the next line', () => {
  expect(headingsIn(large('Chapter 2'), large('Methods', 20), BODY)).toEqual(['h1 Chapter 2 Methods']);
});

it('puts a numbered section below its chapter although both have one style', () => {
  const styled = (text: string) => ({ ...large(text), headingLevel: 1 });
  expect(headingsIn(styled('1 绪论'), styled('1.1 背景'), BODY)).toEqual(['h1 1 绪论', 'h2 1.1 背景']);
});

it('finds no heading on a cover', () => {
  const cover = [large('本科毕业论文', 26), large('学院：信息学院'), large('2020 年 6 月')];
  expect(headingsIn(...cover, large('摘要'), BODY)).toEqual(['h1 摘要']);
});

it.each([
  ['an entry of the contents', bold('1.1 背景\t3')],
  ['an entry with dots', bold('第一章 绪论......1')],
  ['a sentence', bold('第二章介绍了相关技术。')],
  ['a caption in the style of a heading', { ...plain('图 2-1 流程'), headingLevel: 2 }],
  ['a cell', { ...bold('1.1 背景'), isAside: true }],
  ['a reference', bold('3. 王伟. 图像分割[J]')],
  ['a bold line with no label', bold('注意事项')],
])('does not take %s for a heading', (_, paragraph) => {
  expect(headingsIn(BODY, paragraph, BODY)).toEqual([]);
});
